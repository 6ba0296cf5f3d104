/* A sweep in the background, against one that is played straight through. */
#include "cake/study/sweep.h"

#include <math.h>

#include "support/test.h"

enum { CELLS = 3 };

static CakeSweepPlan plan_of(uint32_t runs)
{
    return (CakeSweepPlan){{CAKE_DEFAULTS, .ticks = 10, .first_run = 4, .runs = runs},
                           {{CAKE_DISTANCE, .steps = {0, STEPS_UNIT, CELLS}}},
                           .directions = 1};
}

static void finish(CakeSweep *sweep)
{
    cake_sweep_update(sweep);
    task_wait(&sweep->pieces.task, INFINITY);
    background_batch_poll(&sweep->pieces);
    cake_sweep_update(sweep);
}

TEST(a_goal_in_the_middle_of_a_round_becomes_the_whole_round)
{
    const CakeSweepPlan plan = plan_of(1);
    CakeSweep *sweep = cake_sweep_start(&plan, 2);
    background_batch_extend(&sweep->pieces, CELLS + 1);
    finish(sweep);
    for (size_t cell = 0; cell < CELLS; cell++)
        ck_assert_uint_eq(sweep->tallies[cell].runs, 2);
    ck_assert(!cake_sweep_partial(sweep));
    cake_sweep_free(sweep);
}

TEST(stops_holds_and_threads_change_no_ending)
{
    enum { RUNS = 400 };
    const CakeSweepPlan plan = plan_of(RUNS);
    CakeSweep *straight = cake_sweep_play(&plan, (Workers){.threads = 1}, NO_PROGRESS);
    CakeSweep *sweep = cake_sweep_start(&plan, 5);
    for (int stop = 0; stop < 3; stop++) {
        tasks_hold();
        background_batch_extend(&sweep->pieces, sweep->pieces.goal);
    }
    finish(sweep);
    ck_assert(!cake_sweep_partial(sweep));
    ck_assert_mem_eq(sweep->endings, straight->endings, sizeof(CakeCensus[CELLS * RUNS]));
    cake_sweep_free(sweep);
    cake_sweep_free(straight);
}
