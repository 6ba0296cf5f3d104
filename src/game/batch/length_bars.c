#include "game/batch/length_bars.h"

#include <math.h>

static double longest_of(const Lengths *lengths)
{
    size_t bin = LENGTH_BINS - 1;
    while (bin > 0 && lengths->counts[bin] == 0)
        bin--;
    return lengths_of_bin(bin);
}

/* Length N covers the axis from N to N + 1, and so may be shared among several bars. */
LengthBars length_bars(const BatchSummary *summary, int count)
{
    LengthBars bars = {.count = count,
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
