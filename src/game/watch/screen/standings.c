#include "game/watch/screen/frame.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"
#include "tui/table.h"

enum { POINTER, NAME, BALANCE, OWNS, HISTORY, BAR, CHANCE }; /* the columns */
enum { LONG_NAME = 17, ROOMY = 63 };

static Line name_of(const Frame *frame, Player player)
{
    const char *name = frame->viewer->roster.names[player].text;
    const bool taken =
        player == frame->viewer->history.person &&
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

/* Rollouts cannot show that an open match is certain. */
static Line percent_of(const Chances *chances, Player player, bool ended)
{
    const double share = stats_share(chances->wins[player], chances->rollouts);
    if (chances->rollouts == 0)
        return line_format("…");
    return line_format("%s", (ended ? figure_percent : figure_percent_between)(share, 0).text);
}

static void draw_absence(Canvas *canvas, Rect area, uint32_t round)
{
    const Line words = line_format(_("out in round %s"), figure_count(round).text);
    rect_take_left(&area, 1);
    canvas_text(canvas, area, STYLE_MUTED,
                round > 0 && text_width(words.text) <= area.width ? words.text : _("out"));
}

static void add_player(Table *table, const Frame *frame, Seat seat)
{
    const Match *match = frame->match;
    const Chances *chances = &frame->viewer->chances;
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
    table_add(table, in ? figure_whole(match_holdings(match, seat)).text : "");
    table_add(table, "");
    table_add_bar(table, style_series(player),
                  in ? stats_share(chances->wins[player], chances->rollouts) : 0);
    table_add(table, in ? percent_of(chances, player, ended).text : "");
}

void standings_draw(const Frame *frame, Canvas *canvas, Rect *area)
{
    static const TableColumn columns[] = {
        [POINTER] = {.least = 1},
        [NAME] = {"", COLUMN_LEFT, .gap = COLUMN_GAP_NONE, .least = 12, .cut_to = 14},
        [BALANCE] = {N_("balance"), .gap = COLUMN_GAP_ONE, .least = 7},
        [OWNS] = {N_("owns"), .gap = COLUMN_GAP_ONE},
        [HISTORY] = {N_("history"), COLUMN_LEFT, .least = 8, .drop = 1, .stretches = true},
        [BAR] = {.gap = COLUMN_GAP_ONE, .least = 2, .stretches = true},
        [CHANCE] = {N_("chance"), .gap = COLUMN_GAP_ONE, .least = 4},
    };
    const bool editing = frame->chosen != NOBODY;
    const Line heading = line_format("  %s", _("player")); /* past the letters */
    Table table = TABLE_OF(columns);
    table.columns[NAME].most = MAX(LONG_NAME, (area->width - 6) / 3);
    table.columns[BALANCE].least += area->width > ROOMY ? 3 : 0;
    table.columns[NAME].heading = heading.text;
    table.columns[HISTORY].hidden = editing; /* a position has no past */
    for (Seat seat = 0; seat < frame->viewer->roster.count; seat++)
        add_player(&table, frame, seat);
    const TableLayout layout =
        table_draw(canvas, area, &table,
                   &(TableControls){.click = editing ? ACTION_PLAYER_CLICKED : ACTION_NONE});
    for (Seat seat = 0; seat < frame->viewer->roster.count; seat++) {
        if (match_is_in(frame->match, seat))
            draw_history(frame, canvas, table_area(&layout, seat, HISTORY, HISTORY),
                         frame->match->players[seat]);
        else
            draw_absence(canvas, table_area(&layout, seat, OWNS, CHANCE),
                         frame->viewer->history.now.out_round[seat]);
    }
}
