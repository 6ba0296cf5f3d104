/* How often the margin of a review's grade holds the true difference between the answers. */
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include "game/review/coverage.h"

/* False if the coverage is surely below 95%. */
static bool print_coverage(Coverage coverage)
{
    if (coverage.decisions == 0) {
        printf("%17s", "none");
        return true;
    }
    printf("  %5.1f%% of %5u", 100 * stats_share(coverage.held, coverage.decisions),
           coverage.decisions);
    return stats_share_interval(coverage.held, coverage.decisions).high >= 1 - STATS_LEVEL;
}

BENCH(margins)
{
    enum { GAMES = 1500, USUAL_ROLLOUTS = 20000 };
    static const uint32_t sizes[] = {100, 1000, USUAL_ROLLOUTS};
    bool held = true;
    puts("rollouts    all decisions    answers level    stopped early");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Coverages counts = count_coverage(GAMES, sizes[i], sizes[i] == USUAL_ROLLOUTS);
        printf("%8u", sizes[i]);
        held &= print_coverage(counts.all);
        held &= print_coverage(counts.level);
        held &= print_coverage(counts.early);
        putchar('\n');
    }
    return held;
}
