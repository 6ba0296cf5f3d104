#include "game/watch/screen/frame.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"

enum {
    BALANCE_WIDTH = 8,
    OWNS_WIDTH = 5,
    PERCENT_WIDTH = 5,
    LEAST_NAME = 12,
    LONG_NAME = 17,
    LEAST_HISTORY = 8
};

typedef struct {
    Rect mark, name, balance, owns, history, bar, percent;
} RowAreas;

static Line name_of(const Frame *frame, Player player)
{
    const char *name = frame->viewer->roster.names[player].text;
    const bool taken =
        player == frame->viewer->history.person &&
        !strategy_has(&frame->match->settings->lineup.strategies[player], CONDITION_HUMAN);
    return line_format(taken ? _("%s (you)") : "%s", name);
}

static RowAreas cut_row(const Frame *frame, Rect row)
{
    int name = LEAST_NAME;
    for (Player player = 0; player < frame->viewer->roster.count; player++) {
        const int needed = 2 + text_width(name_of(frame, player).text);
        name = MAX(name, needed);
    }
    RowAreas cells = {.mark = rect_take_left(&row, 1),
                      .percent = rect_take_right(&row, PERCENT_WIDTH)};
    name = MIN(name, MAX(LONG_NAME, row.width / 3));
    cells.name = rect_take_left(&row, MIN(name, row.width - BALANCE_WIDTH - OWNS_WIDTH - 2));
    cells.balance = rect_take_left(&row, BALANCE_WIDTH + (row.width > 45 ? 3 : 0));
    cells.owns = rect_take_left(&row, OWNS_WIDTH);
    rect_take_left(&row, 2);
    /* A position being edited has no past. */
    const bool has_history = row.width >= LEAST_HISTORY + 3 && frame->chosen == NOBODY;
    cells.history = rect_take_left(&row, !has_history ? 0 : MAX(row.width / 2, LEAST_HISTORY));
    rect_take_left(&row, cells.history.width > 0 ? 1 : 0);
    cells.bar = row;
    return cells;
}

static void draw_headings(Canvas *canvas, RowAreas cells)
{
    canvas_text(canvas, rect_inset(cells.name, 2, 0), STYLE_MUTED, _("player"));
    canvas_text_right(canvas, cells.balance, STYLE_MUTED, _("balance"));
    canvas_text_right(canvas, cells.owns, STYLE_MUTED, _("owns"));
    canvas_text(canvas, cells.history, STYLE_MUTED, _("history"));
    canvas_text_right(
        canvas,
        (Rect){cells.percent.x - 2, cells.percent.y, PERCENT_WIDTH + 2, cells.percent.height},
        STYLE_MUTED, _("chance"));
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

static void draw_absence(Canvas *canvas, RowAreas cells, uint32_t round)
{
    const int left = cells.owns.x + 2;
    const Rect rest = {left, cells.owns.y, cells.percent.x + PERCENT_WIDTH - left,
                       cells.owns.height};
    const Line words = line_format(_("out in round %s"), figure_count(round).text);
    canvas_text(canvas, rest, STYLE_MUTED,
                round > 0 && text_width(words.text) <= rest.width ? words.text : _("out"));
}

static void draw_player(const Frame *frame, Canvas *canvas, RowAreas cells, Seat seat)
{
    const Match *match = frame->match;
    const Player player = match->players[seat];
    const bool in = match_is_in(match, seat);
    const bool ended = match->ending != ENDING_NONE;
    if (ended && match_outcome(match).seat == seat)
        canvas_text(canvas, cells.mark, STYLE_ACCENT, "★");
    else if (!ended && frame->marked == seat)
        canvas_text(canvas, cells.mark, STYLE_ACCENT, "▸");
    canvas_text(canvas, rect_take_left(&cells.name, 2), player_style(player),
                frame->viewer->roster.letters[player]);
    Style style = in ? style_series(player) : STYLE_MUTED;
    style.reverse = frame->chosen == seat;
    canvas_text(canvas, cells.name, style, name_of(frame, player).text);
    canvas_text_right(canvas, cells.balance, in ? STYLE_STRONG : STYLE_MUTED,
                      figure_within(match->balance[seat], cells.balance.width - 1).text);
    if (!in) {
        draw_absence(canvas, cells, frame->viewer->history.now.out_round[seat]);
        return;
    }
    const Chances *chances = &frame->viewer->chances;
    canvas_text_right(canvas, cells.owns, STYLE_PLAIN,
                      figure_whole(match_holdings(match, seat)).text);
    draw_history(frame, canvas, cells.history, player);
    chart_bar(canvas, cells.bar, style_series(player),
              stats_share(chances->wins[player], chances->rollouts));
    canvas_text_right(canvas, cells.percent, STYLE_PLAIN, percent_of(chances, player, ended).text);
}

void standings_draw(const Frame *frame, Canvas *canvas, Rect *area)
{
    draw_headings(canvas, cut_row(frame, rect_take_top(area, 1)));
    for (Seat seat = 0; seat < frame->viewer->roster.count; seat++) {
        const Rect row = rect_take_top(area, 1);
        draw_player(frame, canvas, cut_row(frame, row), seat);
        if (frame->chosen != NOBODY)
            canvas_hotspot(canvas, row, ACTION_PLAYER_CLICKED, seat);
    }
}
