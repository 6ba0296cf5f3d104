#include "game/batch/screen/pages.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/batch/luck/report.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"
#include "tui/table.h"

enum {
    LEAST_CHART = 7,
    LEAST_FUNNEL = 28,
    TICK_PITCH = 7,
    SIZES_WIDTH = 52,
    LEAST_SIZES = 5,
    MOST_SIZES = 8
};

/* The line under a spread, over its middle 95%. */
static void draw_range(const PageView *view, Rect row, const Axis *axis, Player player)
{
    const Runs *runs = view->results->runs;
    const Interval range = runs_range(runs, player);
    const int low = spread_part(axis, range.low, row.width);
    const int high = spread_part(axis, range.high, row.width);
    for (int x = low; x <= high && low < high; x++)
        canvas_cell(view->canvas, row.x + x, row.y, STYLE_MUTED,
                    x == low    ? "└"
                    : x == high ? "┘"
                                : "─");
}

static void draw_spread(const PageView *view, Rect area, const Axis *axis, Player player)
{
    const Runs *runs = view->results->runs;
    const int last_row = area.y + area.height - 1;
    if (area.height > 1)
        draw_range(view, rect_take_bottom(&area, 1), axis, player);
    HistogramColumn *columns = memory_new((size_t)area.width, sizeof *columns);
    spread_fill(runs, player, axis, columns, area.width);
    const double peak = histogram_scale(&(Histogram){columns, .count = (size_t)area.width});
    for (int x = 0; x < area.width; x++)
        chart_column(view->canvas, (Rect){area.x + x, area.y, 1, area.height}, style_series(player),
                     columns[x].height / peak);
    free(columns);
    canvas_cell(view->canvas, area.x + spread_part(axis, runs_share(runs, 0, player), area.width),
                last_row, STYLE_STRONG, "▲");
}

static void draw_axis(Canvas *canvas, Rect row, const Axis *axis)
{
    const Ticks ticks = axis_ticks(axis, MIN(row.width / TICK_PITCH, 12));
    for (size_t i = 0; i < ticks.count; i++) {
        const Line label = axis_label(axis, ticks.values[i]);
        const int width = text_width(label.text);
        const int x = spread_part(axis, ticks.values[i] / 100, row.width) - width / 2;
        canvas_text(canvas, (Rect){row.x + MIN(x, row.width - width), row.y, width, row.height},
                    STYLE_MUTED, label.text);
    }
}

static void draw_key(Canvas *canvas, Rect row)
{
    /* xgettext:no-c-format */
    canvas_put_right(canvas, &row, STYLE_MUTED,
                     line_format(" %s  └─┘ %s ", _("this run"), _("95% of runs")).text);
    canvas_put_right(canvas, &row, STYLE_STRONG, " ▲");
}

/* One under another, over the same axis. */
static void draw_spreads(const PageView *view, Rect area)
{
    const Runs *runs = view->results->runs;
    const Axis axis = spread_axis(runs);
    const Ranking ranking = tally_rank(&runs->total, runs->players);
    int name_width = 0;
    for (Player player = 0; player < view->players; player++)
        name_width = MAX(name_width, text_width(view->results->roster.names[player].text) + 3);
    name_width = MIN(name_width, area.width / 4);
    const int height = MAX((area.height - 1) / runs->players, 1);
    rect_take_top(&area, area.height - 1 - height * runs->players);
    for (Player place = 0; place < runs->players && area.height > 0; place++) {
        Rect rows = rect_take_top(&area, height);
        Rect name = rect_take_left(&rows, name_width);
        rect_take_top(&name, height - 2);
        player_draw(view->canvas, name, &view->results->roster, ranking.order[place]);
        draw_spread(view, rows, &axis, ranking.order[place]);
    }
    rect_take_left(&area, name_width);
    draw_axis(view->canvas, rect_take_top(&area, 1), &axis);
}

/* One player's share between the edges of its band. */
static void draw_funnel(const PageView *view, Rect area, const PlotStore *settling, Player player)
{
    const Series share = settling->series[player];
    const Series series[] = {
        {share.lows, .style = STYLE_MUTED}, {share.highs, .style = STYLE_MUTED}, share};
    Plot plot = settling->plot;
    plot.series = series;
    plot.series_count = COUNT_OF(series);
    chart_plot(view->canvas, area, &plot);
}

/* The best players side by side, as many as fit: in one chart their bands would be a tangle. */
static void draw_settling(const PageView *view, Rect area)
{
    const Runs *runs = view->results->runs;
    PlotStore settling;
    if (!settling_plot(&settling, runs, &view->results->roster))
        return;
    area = pane_draw(view, area, settling_title());
    const Ranking ranking = tally_rank(&runs->total, runs->players);
    const int shown = CLAMP(area.width / LEAST_FUNNEL, 1, runs->players);
    for (int place = 0; place < shown; place++)
        draw_funnel(view, rect_take_left(&area, area.width / (shown - place)), &settling,
                    ranking.order[place]);
}

static void draw_race(const PageView *view, Rect area)
{
    area = pane_draw(view, area, _("Who leads as games are added"));
    PlotStore settling;
    if (settling_plot(&settling, view->results->runs, &view->results->roster))
        chart_plot(view->canvas, area, &settling.plot);
}

static void draw_small(const PageView *view, const LuckSentences *sentences, Rect area)
{
    const int players = view->players;
    canvas_paragraph(view->canvas, &area, STYLE_STRONG, sentences->spread.text);
    canvas_paragraph(view->canvas, &area, STYLE_PLAIN, sentences->upsets.text);
    Rect last = rect_take_bottom(&area, text_wrapped_height(sentences->enough.text, area.width));
    canvas_paragraph(view->canvas, &last, STYLE_ACCENT, sentences->enough.text);
    if (area.height > players + 1)
        draw_key(view->canvas, rect_take_top(&area, 1));
    /* The spreads give up their second rows before the settling is left out. */
    const int rows_each =
        MAX((area.height - 1) / 2 / players, area.height > 2 * players + LEAST_CHART ? 2 : 1);
    const int chart = area.height - 1 - rows_each * players;
    if (chart >= LEAST_CHART)
        draw_settling(view, rect_take_bottom(&area, chart));
    draw_spreads(view, area);
}

static void draw_sizes(const PageView *view, Rect area)
{
    pane_draw_table(
        view, area, _("What to expect of other sizes"),
        sizes_table(view->results->runs, MIN(area.height - FRAME_ROWS - 1, MOST_SIZES)));
}

/* The sentences and the figures side by side, which it takes off the top of `*area`. */
static void draw_findings(const PageView *view, const LuckSentences *sentences, Rect *area)
{
    const Runs *runs = view->results->runs;
    const Line others = line_format("%s\n%s", sentences->upsets.text, sentences->called.text);
    Table table = runs_table(runs, &view->results->roster);
    const int table_room = MIN(table_width(&table) + FRAME_COLUMNS, area->width * 3 / 5);
    const int sizes_room = view->room == ROOM_HUGE ? SIZES_WIDTH : 0;
    const int width = area->width - table_room - sizes_room - FRAME_COLUMNS;
    const int text_rows = text_wrapped_height(sentences->spread.text, width) +
                          text_wrapped_height(others.text, width) +
                          text_wrapped_height(sentences->enough.text, width);
    const int table_rows = 1 + MAX(runs->players, sizes_room ? LEAST_SIZES : 0);
    Rect top = rect_take_top(area, MIN(MAX(text_rows, table_rows) + FRAME_ROWS, area->height / 3));
    if (sizes_room)
        draw_sizes(view, rect_take_right(&top, sizes_room));
    pane_draw_table(view, rect_take_right(&top, table_room), _("Share of the wins"), table);
    Rect inside = pane_draw(view, top, luck_title(runs).text);
    canvas_paragraph(view->canvas, &inside, STYLE_STRONG, sentences->spread.text);
    canvas_paragraph(view->canvas, &inside, STYLE_PLAIN, others.text);
    canvas_paragraph(view->canvas, &inside, STYLE_ACCENT, sentences->enough.text);
}

void luck_page_draw(const PageView *view, Rect area)
{
    const Runs *runs = view->results->runs;
    if (!results_have(view->results, PART_LUCK)) {
        canvas_message(view->canvas, area, STYLE_MUTED,
                       _("This page plays the batch again and again, once it has ended."));
        return;
    }
    const LuckSentences sentences = luck_sentences(runs, &view->results->roster);
    if (view->room == ROOM_SMALL) {
        draw_small(view, &sentences, area);
        return;
    }
    draw_findings(view, &sentences, &area);
    const int rows_each = MAX((area.height - FRAME_ROWS) / 2 / runs->players, 2);
    Rect spreads = rect_take_top(&area, rows_each * runs->players + 1 + FRAME_ROWS);
    if (view->room == ROOM_HUGE)
        draw_race(view, rect_take_right(&spreads, spreads.width * 2 / 5));
    else if (spreads.width >= 2 * SIZES_WIDTH + 12)
        draw_sizes(view, rect_take_right(&spreads, SIZES_WIDTH - 6));
    draw_spreads(view, pane_draw(view, spreads, _("How often each share came up")));
    draw_key(view->canvas, rect_inset(spreads, 2, 0));
    draw_settling(view, area);
}
