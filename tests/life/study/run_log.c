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

TEST(a_still_life_is_seen_at_once_between_two_samples)
{
    enum { START = RUN_LOG_SAMPLES + 1 };
    RunLog log = run_log_new(true);
    for (uint64_t generation = 0; generation <= START + 1; generation++)
        run_log_add(&log, (RunSample){.population.low = 4, .shape = MIN(generation, START)});
    ck_assert_int_eq(log.ending.kind, LIFE_ENDING_STILL);
    ck_assert_uint_eq(log.ending.since, START);
    run_log_free(&log);
}

TEST(a_ship_has_the_same_shape_and_population_in_another_place)
{
    RunLog log = run_log_new(true);
    run_log_add(&log, (RunSample){.population.low = 9, .shape = 7});
    run_log_add(&log, (RunSample){.population.low = 12, .shape = 7});
    ck_assert_int_eq(log.ending.kind, LIFE_ENDING_OPEN);
    run_log_add(&log, (RunSample){.population.low = 9, .shape = 7, .corner.y = 1});
    ck_assert_int_eq(log.ending.kind, LIFE_ENDING_SPACESHIP);
    run_log_free(&log);
}
