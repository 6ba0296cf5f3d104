/* Many runs. */
#include <math.h>

#include "cake/study/tally.h"
#include "support/test.h"

typedef struct {
    CakeTally tally;
    uint32_t ticks_seen;
    uint32_t stop_after; /* ticks seen; 0 for never */
    atomic_bool stop;
    _Atomic uint64_t progress;
} Watcher;

static bool see_tick(void *context, uint32_t run, const CakeCensus *census)
{
    Watcher *watcher = context;
    (void)run, (void)census;
    if (++watcher->ticks_seen == watcher->stop_after)
        watcher->stop = true;
    return true;
}

static bool see_run(void *context, const CakeOutcome *outcome)
{
    CakeTally *tally = &((Watcher *)context)->tally;
    const bool in_order = tally->runs == 0 || outcome->run == tally->latest.run + 1;
    cake_tally_add(tally, outcome);
    return in_order;
}

static void see_progress(void *context, uint64_t ticks_done, uint64_t ticks)
{
    ck_assert_uint_le(ticks_done, ticks);
    ((Watcher *)context)->progress = ticks_done;
}

static bool play(Watcher *watcher, const CakePlan *plan, uint32_t period, uint32_t threads)
{
    const CakeObserver observer = {
        watcher, period, see_tick, see_run, {.listen = see_progress, .context = watcher}};
    return cake_batch_play((CakeBatch){plan, 1, {1, plan->runs}}, &observer,
                           (Workers){threads, &watcher->stop});
}

enum { REFERENCE_RUNS = 400 };

/* Means and standard deviations of 400 runs of an independent plain implementation. */
static const struct {
    double viscosity;
    uint32_t fair_weight;
    CakeLottery lottery;
    uint32_t ticks, runs;
    double population, population_deviation;
    double percents[CAKE_KINDS], percent_deviation;
} FIGURES[] = {
    {0.8, 50, CAKE_LOTTERY_ONCE, 20, 400, 661, 213, {42.8, 51.4, 5.8}, 10.6},
    {0.8, 50, CAKE_LOTTERY_ONCE, 50, 150, 13855, 819, {27.2, 72.4, 0.4}, 8.1},
    {0, 50, CAKE_LOTTERY_ONCE, 50, 150, 12683, 1443, {32.6, 67.3, 0.1}, 9.6},
    {0.8, 0, CAKE_LOTTERY_ONCE, 50, 150, 11754, 785, {82.1, 0, 17.9}, 1.0},
    {0.8, 50, CAKE_LOTTERY_REPEAT, 20, 400, 774, 269, {42.9, 51.6, 5.6}, 11.3},
    {0.8, 50, CAKE_LOTTERY_REPEAT, 50, 150, 14595, 722, {27.4, 72.2, 0.4}, 8.0},
};

TEST_EACH(means_agree_with_an_independent_implementation, FIGURES)
{
    CakePlan plan = {CAKE_DEFAULTS, FIGURES[_i].ticks, 1, FIGURES[_i].runs};
    plan.settings.motion.viscosity = FIGURES[_i].viscosity;
    plan.settings.weights[CAKE_FAIR] = FIGURES[_i].fair_weight;
    plan.settings.lottery = FIGURES[_i].lottery;
    Watcher watcher = {0};
    ck_assert(play(&watcher, &plan, 0, 0));
    /* Three and a half standard errors of the difference between the two means. */
    const double errors = 3.5 * sqrt(1.0 / REFERENCE_RUNS + 1.0 / plan.runs);
    ck_assert_double_eq_tol(cake_tally_mean_population(&watcher.tally), FIGURES[_i].population,
                            errors * FIGURES[_i].population_deviation);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        ck_assert_double_eq_tol(100 * watcher.tally.shares[kind].mean, FIGURES[_i].percents[kind],
                                errors * FIGURES[_i].percent_deviation);
}

TEST(ticks_come_at_the_period_and_at_the_end)
{
    Watcher watcher = {0};
    ck_assert(play(&watcher, &(CakePlan){CAKE_DEFAULTS, 11, 5, 7}, 5, 1));
    ck_assert_uint_eq(watcher.ticks_seen, 28); /* 0, 5, 10 and 11 of each run */
    ck_assert_uint_eq(watcher.tally.latest.run, 11);
    ck_assert_uint_eq(watcher.progress, 77);
}

TEST(a_stop_within_the_first_run_keeps_what_it_reached)
{
    const CakePlan plan = {CAKE_DEFAULTS, CAKE_MAX_TICKS, 1, 9};
    Watcher watcher = {.stop_after = 10};
    ck_assert(!play(&watcher, &plan, 1, 3));
    ck_assert_uint_eq(watcher.tally.runs, 1);
    ck_assert_uint_eq(watcher.tally.latest.census.tick, 10);
    ck_assert(cake_tally_partial(&watcher.tally, &plan));
}

TEST(a_later_stop_keeps_only_finished_runs)
{
    const CakePlan plan = {CAKE_DEFAULTS, 20, 1, CAKE_MAX_RUNS};
    Watcher watcher = {.stop_after = 100};
    ck_assert(!play(&watcher, &plan, 1, 3));
    ck_assert(watcher.tally.latest.finished && cake_tally_partial(&watcher.tally, &plan));
    ck_assert_uint_eq(watcher.ticks_seen, (uintmax_t)21 * watcher.tally.runs);
}
