/* How often a sweep calls a value worse than the best, when all the values are in truth equal. */
#include <stdio.h>

#include "base/macros.h"
#include "base/stats.h"
#include "bench/bench.h"
#include "game/sweep/null_sweep.h"

BENCH(sweep_alarms)
{
    enum { GAMES = 5000, SWEEPS = 2000 };
    static const size_t sizes[] = {2, 3, 11, 101};
    bool held = true;
    printf("%d sweeps of each size, %d games a value; the stated rate is 5%%\n", SWEEPS, GAMES);
    puts("values  false alarms  95% interval  without allowing for the choice of the best");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const NullSweeps result = null_sweeps(sizes[i], GAMES, SWEEPS);
        const Interval interval = stats_share_interval(result.alarms, SWEEPS);
        printf("%6zu  %11.1f%%  %5.1f to %3.1f  %.1f%%\n", sizes[i],
               100 * stats_share(result.alarms, SWEEPS), 100 * interval.low, 100 * interval.high,
               100 * stats_share(result.naive_alarms, SWEEPS));
        held &= interval.low <= STATS_LEVEL;
    }
    return held;
}
