/* Noticing that a run repeats. */
#include "life/study/run_log.h"

#include "support/test.h"

/* The later starts come after the samples were thinned out once, and twice. */
static const uint64_t STARTS[] = {12, RUN_LOG_SAMPLES + 5000, 2 * RUN_LOG_SAMPLES + 5000};

TEST_EACH(a_cycle_is_found_with_its_start_and_period, STARTS)
{
    enum { PERIOD = 1000 };
    const uint64_t start = STARTS[_i];
    RunLog log = run_log_new(true);
    for (uint64_t generation = 0; generation <= start + PERIOD; generation++) {
        const uint64_t number = 1 + (generation < start + PERIOD ? generation : start);
        run_log_add(&log, (RunSample){.population.low = number, .shape = number});
    }
    ck_assert_uint_eq(log.ending.since, start);
    ck_assert_uint_eq(log.ending.period, PERIOD);
    ck_assert_uint_eq(life_ending_fold(&log.ending, start + 7007), start + 7);
    ck_assert_double_eq(run_log_population(&log, start + 7008), (double)start + 9);
    run_log_free(&log);
}
