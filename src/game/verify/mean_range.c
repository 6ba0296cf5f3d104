#include "game/verify/mean_range.h"

#include <math.h>

/* Lengths times `side`, 1 or -1, so that one piece of code serves both tails. */
typedef struct {
    const Lengths *lengths;
    double side, mean, farthest;
    double surprise; /* minus the logarithm of the risk, for each game */
} Tail;

static double bound_at(const Tail *tail, double log_tilt)
{
    const double tilt = exp(log_tilt);
    double moment = 0;
    for (size_t bin = 0; bin < LENGTH_BINS; bin++)
        if (tail->lengths->counts[bin] > 0)
            moment += stats_share(tail->lengths->counts[bin], tail->lengths->total) *
                      exp(tilt * (tail->side * lengths_of_bin(bin) - tail->farthest));
    return tail->farthest - tail->mean + (log(moment) + tail->surprise) / tilt;
}

/* Chernoff's bound on how far a mean strays to one side. Lengths are too skewed for the normal
 * curve: a few timeouts outweigh all the other games. */
static double largest_deviation(const Lengths *lengths, double side, double surprise)
{
    Tail tail = {lengths, side, 0, -INFINITY, surprise};
    for (size_t bin = 0; bin < LENGTH_BINS; bin++) {
        if (lengths->counts[bin] > 0) {
            const double length = side * lengths_of_bin(bin);
            tail.mean += length * stats_share(lengths->counts[bin], lengths->total);
            tail.farthest = fmax(tail.farthest, length);
        }
    }
    /* Every tilt gives a true bound, and the bound has one minimum: follow its slope there. */
    Interval tilts = {-25, 5};
    while (tilts.high - tilts.low > 0.02) {
        const double middle = (tilts.low + tilts.high) / 2;
        if (bound_at(&tail, middle) < bound_at(&tail, middle + 0.01))
            tilts.high = middle;
        else
            tilts.low = middle;
    }
    return fmax(fmin(bound_at(&tail, tilts.low), tail.farthest - tail.mean), 0);
}

Interval mean_range(const Lengths *lengths, double mean, uint64_t games, double risk)
{
    const double surprise = log(2 / risk);
    const double per_game = surprise * (1 / (double)games + 1 / (double)lengths->total);
    /* For kinds of game too rare to be in the reference, and for the width of a bin. */
    const double slack = mean * surprise / (double)lengths->total +
                         (mean < EXACT_LENGTHS ? 0 : mean / BINS_PER_DOUBLING / (double)games);
    return (Interval){fmax(mean - largest_deviation(lengths, -1, per_game) - slack, 1),
                      mean + largest_deviation(lengths, 1, per_game) + slack};
}
