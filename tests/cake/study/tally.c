/* What many runs add up to. */
#include <math.h>

#include "cake/study/tally.h"
#include "support/test.h"

static void add_run(CakeTally *tally, uint32_t modest, uint32_t fair, uint32_t greedy)
{
    cake_tally_add(tally, &(CakeOutcome){tally->runs + 1, {.alive = {modest, fair, greedy}}, true});
}

TEST(a_tally_leaves_extinct_runs_out_of_the_shares)
{
    CakeTally tally = {0};
    Interval interval;
    add_run(&tally, 0, 0, 0);
    add_run(&tally, 4, 6, 0);
    ck_assert(!cake_tally_interval(&tally, CAKE_FAIR, &interval));
    add_run(&tally, 50, 50, 0);
    add_run(&tally, 5, 4, 1);
    ck_assert(tally.extinct == 1 && tally.tied == 1);
    ck_assert(tally.leads[CAKE_MODEST] == 1 && tally.leads[CAKE_FAIR] == 1);
    ck_assert_double_eq(cake_tally_mean_population(&tally), 30);
    /* 0.6, 0.5 and 0.4 have a deviation of 0.1, and t is 4.302653 at two degrees of freedom. */
    ck_assert(cake_tally_interval(&tally, CAKE_FAIR, &interval));
    ck_assert_double_eq_tol(interval.low, 0.5 - 0.4302653 / sqrt(3), 1e-6);
    ck_assert_double_eq_tol(interval.high, 0.5 + 0.4302653 / sqrt(3), 1e-6);
    ck_assert(cake_tally_interval(&tally, CAKE_GREEDY, &interval));
    ck_assert_double_eq(interval.low, 0);
}

TEST(a_tally_keeps_the_worst_runs_in_order)
{
    CakeTally tally = {0};
    for (uint32_t i = 0; i <= 200; i++)
        add_run(&tally, 200 - i * 37 % 201, i * 37 % 201, 0);
    const CakeShares *fair = &tally.shares[CAKE_FAIR];
    ck_assert_uint_eq(fair->worst_count, CAKE_WORST_RUNS);
    for (uint32_t rank = 0; rank < CAKE_WORST_RUNS; rank++)
        ck_assert_uint_eq(fair->worst[rank].census.alive[CAKE_FAIR], rank);
    ck_assert_uint_eq(fair->histogram[0], 10);
    ck_assert_uint_eq(fair->histogram[CAKE_SHARE_BINS - 1], 11);
}

/* One run in 50 with a share, and none in the others, has a skewness of 48/7. Fifty times its
 * square is 2351 runs. */
TEST(a_lopsided_share_needs_many_runs_before_its_interval_is_trusted)
{
    CakeTally tally = {0};
    for (uint32_t run = 1; run <= 2400; run++) {
        add_run(&tally, run % 2 * 50, 100 - run % 2 * 50 - (run % 50 == 0), run % 50 == 0);
        ck_assert_int_eq(cake_tally_is_rough(&tally, CAKE_MODEST), run >= 2 && run < 100);
        if (run % 50 == 0)
            ck_assert_int_eq(cake_tally_is_rough(&tally, CAKE_GREEDY), run < 2351);
    }
}
