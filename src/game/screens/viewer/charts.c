#include "game/screens/viewer/charts.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "tui/chart.h"

typedef double Points[HISTORY_POINTS];

static void draw_plot(const Frame *frame, Canvas *canvas, Rect area, const char *title,
                      const Points *values, Plot plot)
{
    Series series[MAX_PLAYERS];
    for (Player player = 0; player < frame->viewer->roster.count; player++)
        series[player] = (Series){.values = values[player],
                                  .style = style_series(player),
                                  .letter = frame->viewer->roster.letters[player][0]};
    const Figure first = figure_count(frame->viewer->history.first_turn);
    const Line last = line_format(_("turn %s"), figure_count(frame->match->turn).text);
    plot.series = series;
    plot.series_count = frame->viewer->roster.count;
    plot.count = frame->points;
    plot.first_label = area.height >= 8 ? first.text : NULL;
    plot.last_label = last.text;
    canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_STRONG, title);
    chart_plot(canvas, area, &plot);
}

/* Each point shows the latest forecast at or before its turn. */
static void recall_chances(const Frame *frame, Points *values)
{
    const Viewer *viewer = frame->viewer;
    const uint32_t length = history_length(&viewer->history);
    const uint32_t step = forecast_curve_step(&viewer->history);
    for (size_t i = 0; i < frame->points; i++) {
        const uint32_t played = frame_turns_to_point(frame, i);
        const uint32_t turn =
            viewer->history.first_turn + (played == length ? played : played - played % step);
        const Chances *chances = forecast_chances(&viewer->forecast, turn);
        for (Player player = 0; player < viewer->roster.count; player++)
            values[player][i] = chances && !isnan(frame->balances[player][i])
                                    ? 100 * stats_share(chances->wins[player], chances->rollouts)
                                    : NAN;
    }
}

void viewer_charts_draw(const Frame *frame, Canvas *canvas, Rect area)
{
    const Rect first = area.height < 16 ? rect_take_left(&area, area.width / 2)
                                        : rect_take_top(&area, area.height / 2);
    draw_plot(frame, canvas, first, _("Balance"), frame->balances, (Plot){.low = 0});
    Points chances[MAX_PLAYERS];
    recall_chances(frame, chances);
    draw_plot(frame, canvas, area, _("Chance of winning"), (const Points *)chances,
              (Plot){.high = 100, .unit = "%"});
}
