/* How often the interval of a mean share holds the true mean, apart for those called rough. */
#include <stdio.h>

#include "base/macros.h"
#include "base/random.h"
#include "bench/bench.h"
#include "cake/format/words.h"
#include "cake/study/sweep.h"

enum { POOL = 2000, TRIALS = 2000 };

typedef struct {
    unsigned given[2], held[2]; /* by whether it was rough */
} Coverage;

/* Batches are drawn from a pool of real runs, whose mean is then exactly the true one. */
static void try_batch(const CakeSweep *pool, uint32_t runs, Random *random, Coverage *coverage)
{
    CakeTally tally = {0};
    for (uint32_t i = 0; i < runs; i++) {
        const CakeOutcome outcome = cake_sweep_outcome(pool, 0, random_below(random, POOL));
        cake_tally_add(&tally, &outcome);
    }
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double truth = pool->tallies[0].shares[kind].mean;
        const bool rough = cake_tally_is_rough(&tally, kind);
        Interval interval;
        cake_tally_interval(&tally, kind, &interval);
        coverage[kind].given[rough]++;
        coverage[kind].held[rough] += interval.low <= truth && truth <= interval.high;
    }
}

BENCH(cake_intervals)
{
    static const uint32_t sizes[] = {10, 30, 100, 400, 1000};
    CakeSweep *pool = cake_sweep_play(&(CakeSweepPlan){.plan = {CAKE_DEFAULTS, 50, 1, POOL}},
                                      (Workers){0}, NO_PROGRESS);
    Random random = {.key = 1};
    bool honest = true;
    printf("%d batches of each size, at tick 50\n", TRIALS);
    puts("runs  type    called rough  all hold  those not called rough hold");
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        Coverage coverage[CAKE_KINDS] = {0};
        for (int trial = 0; trial < TRIALS; trial++)
            try_batch(pool, sizes[size], &random, coverage);
        for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
            const Coverage *seen = &coverage[kind];
            printf("%4u  %-6s  %11.1f%%  %7.1f%%  %u of %u\n", sizes[size], CAKE_RANGES[kind].key,
                   100 * stats_share(seen->given[1], TRIALS),
                   100 * stats_share(seen->held[0] + seen->held[1], TRIALS), seen->held[0],
                   seen->given[0]);
            honest &=
                !seen->given[0] || stats_share_interval(seen->held[0], seen->given[0]).high > 0.93;
        }
    }
    cake_sweep_free(pool);
    return honest;
}
