#include "game/watch/screen/frame.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"
#include "tui/table.h"

enum { POINTER, NAME, BALANCE, CHANGE, OWNS, HISTORY, BAR, CHANCE }; /* the columns */
/* Widths. A name is cut only once the columns of FIGURES are all that is left beside it. */
enum { SHORT_NAME = 14, LONG_NAME = 18, FIGURES = 31, ROOMY = 63, WORDY = 80 };
enum { BRIEF_CHANGE = 6, WORDY_CHANGE = 28 };

static Line name_of(const Frame *frame, Player player)
{
    const char *name = frame->viewer->roster.names[player].text;
    const bool taken =
        player == frame->viewer->history.record.person &&
        !strategy_has(&frame->match->settings->lineup.strategies[player], CONDITION_HUMAN);
    return line_format(taken ? _("%s (you)") : "%s", name);
}

static void draw_history(const Frame *frame, Canvas *canvas, Rect row, Player player)
{
    const size_t columns = MIN((size_t)row.width, frame->curve.count);
    for (size_t i = 0; i < columns; i++) {
        const double balance =
            frame->curve.balances[player][i * (frame->curve.count - 1) / MAX(columns - 1, 1)];
        /* A row that is filled to the top would run into the one above. */
        chart_column(canvas, rect_take_left(&row, 1), style_series(player),
                     0.875 * balance / frame->highest);
    }
}

/* Squares leave a gap between the bars of two rows, where blocks would run together. */
static void draw_chance(const Frame *frame, Canvas *canvas, Rect row, Player player)
{
    const Chances *chances = &frame->viewer->chances;
    const double share = stats_share(chances->wins[player], chances->rollouts);
    canvas_fill(canvas, rect_take_left(&row, share > 0 ? (int)lround(share * row.width) : 0),
                frame->viewer->provisional ? STYLE_MUTED : style_series(player), "■");
    canvas_fill(canvas, row, STYLE_MUTED, "·");
}

/* Rollouts cannot show that an open match is certain. */
static Line percent_of(const Viewer *viewer, Player player, bool ended)
{
    const Chances *chances = &viewer->chances;
    const double share = stats_share(chances->wins[player], chances->rollouts);
    if (chances->rollouts == 0)
        return line_format("…");
    if (viewer->provisional)
        return line_format("~%s", figure_percent(share, 0).text);
    return line_format("%s", (ended ? figure_percent : figure_percent_between)(share, 0).text);
}

/* What the last turn did to a player's balance: "-26→C" is rent paid to C. */
static Line brief_change(const Turn *turn, const Roster *roster, Player player)
{
    const bool rent = turn->action == TURN_PAY_RENT;
    if (rent && player == turn->owner)
        return line_format("+%s←%s", figure_within(turn->received, 4).text,
                           roster->letters[turn->player]);
    if (player != turn->player || (turn->bonus == 0 && turn->amount == 0))
        return (Line){""};
    const int64_t change = (int64_t)turn->bonus - turn->amount;
    Line text = line_format("%s%s", change < 0 ? "-" : "+", figure_within(llabs(change), 4).text);
    if (rent && turn->bonus == 0)
        line_append(&text, "→%s", roster->letters[turn->owner]);
    return text;
}

static Line wordy_change(const Frame *frame, Player player)
{
    const Turn *turn = &frame->paid;
    const PlayerName *names = frame->viewer->roster.names;
    const bool rent = turn->action == TURN_PAY_RENT;
    if (rent && player == turn->owner)
        return line_format(_("+%s from %s"), figure_whole(turn->received).text,
                           names[turn->player].text);
    Line text = {""};
    if (player == turn->player && turn->bonus > 0)
        text = line_format(_("+%s lap"), figure_whole(turn->bonus).text);
    if (player == turn->player && turn->amount > 0)
        line_join(&text, ", ",
                  line_format(rent ? _("-%s to %s") : _("-%s for %s"),
                              figure_whole(turn->amount).text,
                              rent ? names[turn->owner].text
                                   : square_name(frame->match->settings, turn->square).text)
                      .text);
    return text;
}

/* The names of a player's squares, or their number for those that find no room. */
static void draw_holdings(const Frame *frame, Canvas *canvas, Rect row, Seat seat)
{
    const int for_rest = text_width("+20");
    int left = match_holdings(frame->match, seat);
    rect_take_left(&row, 2); /* past the letter */
    for (int square = SQUARES; square-- > 0;) {
        if (frame->match->owner[square] != seat)
            continue;
        const Line name = line_format(canvas_has_colour(canvas) ? " %s " : "[%s]",
                                      square_name(frame->match->settings, square).text);
        if (text_width(name.text) + (left > 1 ? 1 + for_rest : 0) > row.width)
            continue;
        canvas_put(canvas, &row, player_tint(frame->match->players[seat]), name.text);
        rect_take_left(&row, 1);
        left--;
    }
    if (left > 0)
        canvas_text(canvas, row, STYLE_MUTED, line_format("+%d", left).text);
}

static void draw_absence(Canvas *canvas, Rect area, uint32_t round)
{
    const Line words = line_format(_("out in round %s"), figure_count(round).text);
    canvas_text(canvas, area, STYLE_MUTED,
                round > 0 && text_width(words.text) <= area.width ? words.text : _("out"));
}

static void add_player(Table *table, const Frame *frame, Seat seat)
{
    const Match *match = frame->match;
    const Player player = match->players[seat];
    const bool in = match_is_in(match, seat);
    const bool ended = match->ending != ENDING_NONE;
    const bool pointed_at = seat == (ended ? match_outcome(match).seat : frame->marked);
    table_add_styled(table, STYLE_ACCENT, !pointed_at ? "" : ended ? "★" : "▸");
    TableCell *name = table_add_styled(table, in ? style_series(player) : STYLE_MUTED,
                                       name_of(frame, player).text);
    name->style.reverse = frame->chosen == seat;
    name->mark = frame->viewer->roster.letters[player];
    name->mark_style = player_style(player);
    table_add_styled(table, in ? STYLE_STRONG : STYLE_MUTED,
                     figure_within(match->balance[seat], table->columns[BALANCE].least).text);
    const Line change = brief_change(&frame->paid, &frame->viewer->roster, player);
    const bool wordy = table->columns[CHANGE].least == WORDY_CHANGE;
    table_add_styled(table, change.text[0] == '-' ? STYLE_WARNING : STYLE_ACCENT,
                     wordy ? wordy_change(frame, player).text : change.text);
    table_add(table, in ? figure_whole(match_holdings(match, seat)).text : "");
    table_add(table, "");
    table_add(table, "");
    table_add_styled(table, frame->viewer->provisional ? STYLE_MUTED : STYLE_PLAIN,
                     in ? percent_of(frame->viewer, player, ended).text : "");
}

static Table empty_table(const Frame *frame, int width, int rows_each)
{
    static const TableColumn columns[] = {
        [POINTER] = {.least = 1},
        [NAME] = {"", COLUMN_LEFT, .gap = COLUMN_GAP_NONE, .least = 11},
        [BALANCE] = {N_("balance"), .gap = COLUMN_GAP_ONE, .least = 7},
        [CHANGE] = {"", COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .least = BRIEF_CHANGE, .drop = 1},
        [OWNS] = {N_("owns"), .gap = COLUMN_GAP_ONE},
        [HISTORY] = {N_("history"), COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .least = 8, .drop = 2,
                     .stretches = true},
        [BAR] = {.gap = COLUMN_GAP_ONE, .least = 6, .drop = 2, .stretches = true},
        [CHANCE] = {N_("chance"), .gap = COLUMN_GAP_ONE, .least = 5},
    };
    const bool editing = frame->chosen != NOBODY; /* a position has no past */
    Table table = TABLE_OF(columns);
    table.columns[NAME].most = MAX(LONG_NAME, width / 3);
    table.columns[NAME].cut_to = MAX(SHORT_NAME, MIN(width - FIGURES, LONG_NAME));
    table.columns[BALANCE].least += width > ROOMY ? 3 : 0;
    if (width >= WORDY)
        table.columns[CHANGE].least = table.columns[CHANGE].most = WORDY_CHANGE;
    table.columns[CHANGE].hidden = editing;
    /* A terminal with rows to spare names what each owns, and has the history in its charts. */
    table.columns[OWNS].hidden = rows_each > 1;
    table.columns[HISTORY].hidden = editing || rows_each > 1;
    table.columns[BAR].hidden = !table.columns[HISTORY].hidden && width <= ROOMY;
    return table;
}

void standings_draw(const Frame *frame, Canvas *canvas, Rect *area, int rows_each)
{
    const Line heading = line_format("  %s", _("player")); /* past the letters */
    Table table = empty_table(frame, area->width, rows_each);
    table.columns[NAME].heading = heading.text;
    for (Seat seat = 0; seat < frame->viewer->roster.count; seat++) {
        add_player(&table, frame, seat);
        for (int cell = 0; cell < (rows_each - 1) * (int)table.column_count; cell++)
            table_add(&table, "");
    }
    const TableLayout layout = table_draw(canvas, area, &table, NULL);
    for (Seat seat = 0; seat < frame->viewer->roster.count; seat++) {
        const int row = seat * rows_each;
        const Player player = frame->match->players[seat];
        if (frame->chosen != NOBODY)
            canvas_hotspot(canvas, table_area(&layout, row, POINTER, CHANCE), ACTION_PLAYER_CLICKED,
                           seat);
        if (!match_is_in(frame->match, seat)) {
            draw_absence(canvas, table_area(&layout, row, rows_each > 1 ? BAR : OWNS, CHANCE),
                         frame->viewer->history.now.out_round[seat]);
            continue;
        }
        draw_history(frame, canvas, table_area(&layout, row, HISTORY, HISTORY), player);
        draw_chance(frame, canvas, table_area(&layout, row, BAR, BAR), player);
        if (rows_each > 1)
            draw_holdings(frame, canvas, table_area(&layout, row + 1, NAME, CHANCE), seat);
    }
}
