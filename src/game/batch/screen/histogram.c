#include "game/batch/screen/histogram.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/batch/length_bars.h"
#include "game/display/answers.h"
#include "tui/chart.h"

enum { BAR_WIDTH = 2 };

static void draw_axis(const LengthBars *bars, Canvas *canvas, Rect row)
{
    const int left = row.x;
    int64_t length = 1;
    for (int decade = 0; decade * bars->per_decade <= bars->count; decade++, length *= 10) {
        const Figure label = figure_within(length, 4);
        const int x = left + (int)(decade * bars->per_decade * BAR_WIDTH);
        const int gap = MIN(x - row.x, row.width - text_width(label.text));
        if (decade > 0 && gap < 1)
            continue;
        rect_take_left(&row, gap);
        canvas_put(canvas, &row, STYLE_MUTED, label.text);
    }
}

void histogram_draw(const BatchSummary *summary, Canvas *canvas, Rect area)
{
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, _("Length in rounds"));
    Rect late = rect_take_right(&area, text_width(_("timeout")) + 2);
    const LengthBars bars =
        length_bars(summary, CLAMP(area.width / BAR_WIDTH, 1, MOST_LENGTH_BARS));
    draw_axis(&bars, canvas, rect_take_bottom(&area, 1));
    double peak = 0;
    for (int bar = 0; bar < bars.count; bar++)
        peak = fmax(peak, bars.heights[bar]);
    /* Timeouts can dwarf all else, so past twice the peak their bar is cut; its label is exact. */
    const double timeouts = (double)summary->tally.timeouts;
    const double scale = peak > 0 ? fmax(peak, fmin(timeouts, 2 * peak)) : timeouts;
    for (int bar = 0; bar < bars.count; bar++)
        chart_column(canvas, rect_take_left(&area, BAR_WIDTH), (Style){.colour = COLOUR_ACCENT},
                     bars.heights[bar] / scale);

    canvas_text_right(canvas, rect_take_bottom(&late, 1), STYLE_MUTED, _("timeout"));
    const Rect column = {late.x + late.width / 2, late.y, BAR_WIDTH, late.height};
    const int top = chart_column(canvas, column, STYLE_MUTED, timeouts / scale).reached.y - 1;
    canvas_text_right(canvas, (Rect){late.x, top, late.width - 1, 1}, STYLE_PLAIN,
                      answer_share(summary->tally.timeouts, summary->tally.games).text);
}
