#include "game/screens/viewer/standings.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/screens/players.h"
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
} Cells;

static Line name_of(const Scene *scene, Player player)
{
    const char *name = scene->viewer->roster.names[player].text;
    const bool taken =
        player == scene->viewer->replay.person &&
        !strategy_has(&scene->match->settings->lineup.strategies[player], TRAIT_HUMAN);
    return line_format(taken ? _("%s (you)") : "%s", name);
}

static Cells cut_row(const Scene *scene, Rect row)
{
    int name = LEAST_NAME;
    for (Player player = 0; player < scene->viewer->roster.count; player++) {
        const int needed = 2 + text_width(name_of(scene, player).text);
        name = MAX(name, needed);
    }
    Cells cells = {.mark = rect_take_left(&row, 1),
                   .percent = rect_take_right(&row, PERCENT_WIDTH)};
    name = MIN(name, MAX(LONG_NAME, row.width / 3));
    cells.name = rect_take_left(&row, MIN(name, row.width - BALANCE_WIDTH - OWNS_WIDTH - 2));
    cells.balance = rect_take_left(&row, BALANCE_WIDTH + (row.width > 45 ? 3 : 0));
    cells.owns = rect_take_left(&row, OWNS_WIDTH);
    rect_take_left(&row, 2);
    cells.history =
        rect_take_left(&row, row.width < LEAST_HISTORY + 3 ? 0 : MAX(row.width / 2, LEAST_HISTORY));
    rect_take_left(&row, cells.history.width > 0 ? 1 : 0);
    cells.bar = row;
    return cells;
}

static void draw_headings(Canvas *canvas, Cells cells)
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

static void draw_history(const Scene *scene, Canvas *canvas, Rect row, Player player)
{
    const size_t columns = MIN((size_t)row.width, scene->points);
    for (size_t i = 0; i < columns; i++) {
        const double balance =
            scene->balances[player][i * (scene->points - 1) / MAX(columns - 1, 1)];
        /* A row that is filled to the top would run into the one above. */
        chart_column(canvas, rect_take_left(&row, 1), style_series(player),
                     0.875 * balance / scene->highest);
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

static void draw_absence(Canvas *canvas, Cells cells, uint32_t round)
{
    const int left = cells.owns.x + 2;
    const Rect rest = {left, cells.owns.y, cells.percent.x + PERCENT_WIDTH - left,
                       cells.owns.height};
    const Line words = line_format(_("out in round %s"), figure_count(round).text);
    canvas_text(canvas, rest, STYLE_MUTED,
                text_width(words.text) <= rest.width ? words.text : _("out"));
}

static void draw_player(const Scene *scene, Canvas *canvas, Cells cells, Seat seat)
{
    const Match *match = scene->match;
    const Player player = match->players[seat];
    const bool in = match_is_in(match, seat);
    const bool ended = match->ending != ENDING_NONE;
    if (ended && match_outcome(match).seat == seat)
        canvas_text(canvas, cells.mark, STYLE_ACCENT, "★");
    else if (!ended && scene->turn.number > 0 && scene->turn.seat == seat)
        canvas_text(canvas, cells.mark, STYLE_ACCENT, "▸");
    canvas_text(canvas, rect_take_left(&cells.name, 2), player_style(player),
                scene->viewer->roster.letters[player]);
    canvas_text(canvas, cells.name, in ? style_series(player) : STYLE_MUTED,
                name_of(scene, player).text);
    canvas_text_right(canvas, cells.balance, in ? STYLE_STRONG : STYLE_MUTED,
                      figure_within(match->balance[seat], cells.balance.width - 1).text);
    if (!in) {
        draw_absence(canvas, cells, scene->viewer->replay.now.out_round[seat]);
        return;
    }
    const Chances *chances = &scene->viewer->chances;
    canvas_text_right(canvas, cells.owns, STYLE_PLAIN,
                      figure_whole(match_holdings(match, seat)).text);
    draw_history(scene, canvas, cells.history, player);
    chart_bar(canvas, cells.bar, style_series(player),
              stats_share(chances->wins[player], chances->rollouts));
    canvas_text_right(canvas, cells.percent, STYLE_PLAIN, percent_of(chances, player, ended).text);
}

void standings_draw(const Scene *scene, Canvas *canvas, Rect *area)
{
    draw_headings(canvas, cut_row(scene, rect_take_top(area, 1)));
    for (Seat seat = 0; seat < scene->viewer->roster.count; seat++)
        draw_player(scene, canvas, cut_row(scene, rect_take_top(area, 1)), seat);
}
