#include "game/screens/panel/histogram.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/format/answers.h"
#include "tui/chart.h"

enum { BAR_WIDTH = 2, MOST_BARS = 100 };

typedef struct {
    double heights[MOST_BARS];
    int count;
    double per_decade; /* bars */
} Bars;

static double longest_of(const Lengths *lengths)
{
    size_t bin = LENGTH_BINS - 1;
    while (bin > 0 && lengths->counts[bin] == 0)
        bin--;
    return lengths_of_bin(bin);
}

/* Length N covers the axis from N to N + 1, and so may be shared among several bars. */
static Bars gather(const BatchSummary *summary, int count)
{
    Bars bars = {.count = count,
                 .per_decade = count / log10(fmax(longest_of(&summary->rounds), 9) + 1)};
    for (size_t bin = 1; bin < LENGTH_BINS; bin++) {
        const double from = bars.per_decade * log10(lengths_of_bin(bin));
        const double to = bars.per_decade * log10(lengths_of_bin(bin) + 1.0);
        for (int bar = (int)from; bar < to && bar < count; bar++)
            bars.heights[bar] += (double)summary->rounds_in_time.counts[bin] *
                                 (fmin(to, bar + 1) - fmax(from, bar)) / (to - from);
    }
    return bars;
}

static void draw_axis(const Bars *bars, Canvas *canvas, Rect row)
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
    const Bars bars = gather(summary, CLAMP(area.width / BAR_WIDTH, 1, MOST_BARS));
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
