#include "base/stats.h"

#define MATHLIB_STANDALONE
#include <Rmath.h>
#include <math.h>

#include "base/macros.h"

static const double TAIL = STATS_LEVEL / 2;

double stats_share(uint64_t count, uint64_t total)
{
    return total ? (double)count / (double)total : 0;
}

/* The rate at which `count` or more of `total` has a chance of TAIL. Bisection, because qbeta()
 * prints warnings on standard output for very lopsided counts. */
static double lowest_rate(uint64_t count, uint64_t total)
{
    double low = 0;
    double high = stats_share(count, total);
    for (int step = 0; step < 60 && count > 0; step++) {
        const double rate = (low + high) / 2;
        if (pbeta(rate, (double)count, (double)(total - count + 1), true, false) < TAIL)
            low = rate;
        else
            high = rate;
    }
    return low;
}

Interval stats_share_interval(uint64_t count, uint64_t total)
{
    return (Interval){lowest_rate(count, total), 1 - lowest_rate(total - count, total)};
}

double stats_even_test(uint64_t one, uint64_t other)
{
    return fmin(1, 2 * pbinom((double)MIN(one, other), (double)(one + other), 0.5, true, false));
}

double stats_mean_margin(double variance, uint64_t count)
{
    return qt(TAIL, (double)(count - 1), false, false) * sqrt(variance / (double)count);
}

uint64_t stats_least_alike(uint64_t seen, uint64_t total, uint64_t trials, double risk)
{
    uint64_t low = 0;
    for (uint64_t high = trials; low < high;) {
        const uint64_t count = low + (high - low) / 2;
        /* Asked of the smaller batch, as the time that phyper() takes grows with its argument. */
        const double tail =
            trials <= total
                ? phyper((double)count, (double)(seen + count),
                         (double)(total + trials - seen - count), (double)trials, true, false)
                : phyper((double)seen - 1, (double)(seen + count),
                         (double)(total + trials - seen - count), (double)total, false, false);
        if (tail < risk)
            low = count + 1;
        else
            high = count;
    }
    return low;
}

double paired_first_share(Paired paired)
{
    return stats_share(paired.both + paired.only_first, paired.trials);
}

double paired_second_share(Paired paired)
{
    return stats_share(paired.both + paired.only_second, paired.trials);
}

double paired_lead(Paired paired)
{
    return paired_first_share(paired) - paired_second_share(paired);
}

/* The usual margin is too narrow when few trials differ, and 0 when none does. This allows for four
 * more that differ, two each way. */
double paired_margin(Paired paired)
{
    const double lead = paired_lead(paired);
    const double differ = stats_share(paired.only_first + paired.only_second, paired.trials);
    const double usual =
        paired.trials > 1 ? stats_mean_margin(differ - lead * lead, paired.trials) : 1;
    return hypot(usual, stats_share(4, paired.trials));
}

double paired_p_value(Paired paired)
{
    return stats_even_test(paired.only_first, paired.only_second);
}
