#include "game/watch/screen/charts.h"

#include "base/language.h"
#include "game/review/match_picture.h"
#include "game/review/screen/chance_chart.h"
#include "tui/chart.h"

static void draw_balances(const Frame *frame, Canvas *canvas, Rect area)
{
    MatchPlot plot;
    match_plot_balances(&plot, &frame->curve, &frame->viewer->roster);
    if (area.height < 8)
        plot.plot.first_label = NULL;
    canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_STRONG, _("Balance"));
    chart_plot(canvas, area, &plot.plot);
}

void viewer_charts_draw(const Frame *frame, Canvas *canvas, Rect area)
{
    const Viewer *viewer = frame->viewer;
    draw_balances(frame, canvas,
                  area.height < 16 ? rect_take_left(&area, area.width / 2)
                                   : rect_take_top(&area, area.height / 2));
    chance_chart_draw(
        canvas, area, _("Chance of winning"),
        &(ChanceChart){.curve = &frame->curve,
                       .roster = &viewer->roster,
                       .review = review_screen_of(&viewer->review, &viewer->history)});
}
