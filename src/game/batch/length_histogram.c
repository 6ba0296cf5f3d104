#include "game/batch/length_histogram.h"

#include <math.h>

#include "base/language.h"
#include "game/display/answers.h"

static double longest_of(const Lengths *lengths)
{
    size_t bin = LENGTH_BINS - 1;
    while (bin > 0 && lengths->counts[bin] == 0)
        bin--;
    return lengths_of_bin(bin);
}

/* Length N covers the axis from N to N + 1, and so may be shared among several bars. */
void length_histogram_fill(LengthHistogram *chart, const BatchSummary *summary, int bars)
{
    bars = CLAMP(bars, 1, MOST_LENGTH_BARS);
    const double per_decade = bars / log10(fmax(longest_of(&summary->rounds), 9) + 1);
    for (int bar = 0; bar < bars; bar++)
        chart->columns[bar] = (HistogramColumn){.colour = COLOUR_ACCENT};
    for (size_t bin = 1; bin < LENGTH_BINS; bin++) {
        const double from = per_decade * log10(lengths_of_bin(bin));
        const double to = per_decade * log10(lengths_of_bin(bin) + 1.0);
        for (int bar = (int)from; bar < to && bar < bars; bar++)
            chart->columns[bar].height += (double)summary->rounds_in_time.counts[bin] *
                                          (fmin(to, bar + 1) - fmax(from, bar)) / (to - from);
    }
    chart->timeouts = answer_share(summary->tally.timeouts, summary->tally.games);
    chart->histogram =
        (Histogram){.columns = chart->columns,
                    .count = (size_t)bars,
                    .across = {_("rounds"), 1, pow(10, bars / per_decade), .logarithmic = true},
                    .up = {.title = _("games"), .whole = true},
                    .apart_name = _("timeout"),
                    .apart = {(double)summary->tally.timeouts, COLOUR_MUTED, chart->timeouts.text}};
}
