#include "game/screens/viewer/charts.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "tui/chart.h"

typedef double Points[HISTORY_POINTS];

static void draw_plot(const Scene *scene, Canvas *canvas, Rect area, const char *title,
                      const Points *values, Plot plot)
{
    Series series[MAX_PLAYERS];
    for (Player player = 0; player < scene->viewer->roster.count; player++)
        series[player] = (Series){values[player], style_series(player),
                                  scene->viewer->roster.letters[player][0]};
    const Line last = line_format(_("turn %s"), figure_count(scene->match->turn).text);
    plot.series = series;
    plot.series_count = scene->viewer->roster.count;
    plot.count = scene->points;
    plot.first_label = area.height >= 8 ? "0" : NULL;
    plot.last_label = last.text;
    canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_STRONG, title);
    chart_plot(canvas, area, &plot);
}

/* Each point shows the latest forecast at or before its turn. */
static void recall_chances(const Scene *scene, Points *values)
{
    const Viewer *viewer = scene->viewer;
    const uint64_t now = scene->match->turn;
    const uint32_t step = forecast_curve_step(scene->match->turn);
    for (size_t i = 0; i < scene->points; i++) {
        const uint32_t turn = (uint32_t)(now * i / MAX(scene->points - 1, 1));
        const Chances *chances =
            forecast_chances(&viewer->forecast, turn == now ? turn : turn - turn % step);
        for (Player player = 0; player < viewer->roster.count; player++)
            values[player][i] = chances && !isnan(scene->balances[player][i])
                                    ? 100 * stats_share(chances->wins[player], chances->rollouts)
                                    : NAN;
    }
}

void curves_draw(const Scene *scene, Canvas *canvas, Rect area)
{
    const Rect first = area.height < 16 ? rect_take_left(&area, area.width / 2)
                                        : rect_take_top(&area, area.height / 2);
    draw_plot(scene, canvas, first, _("Balance"), scene->balances, (Plot){.low = 0});
    Points chances[MAX_PLAYERS];
    recall_chances(scene, chances);
    draw_plot(scene, canvas, area, _("Chance of winning"), (const Points *)chances,
              (Plot){.high = 100, .unit = "%"});
}
