/* Intervals and tests, against values worked out elsewhere. */
#include "base/stats.h"
#include "support/test.h"

TEST(intervals_are_clopper_and_pearsons)
{
    ck_assert_double_eq_tol(stats_share_interval(79, 300).low, 0.2144, 5e-5);
    ck_assert_double_eq_tol(stats_share_interval(79, 300).high, 0.317025, 1e-6);
    /* With no success, the top is 1 − 0.025^(1/n). */
    ck_assert_double_eq(stats_share_interval(0, 10).low, 0);
    ck_assert_double_eq_tol(stats_share_interval(0, 10).high, 0.308497, 1e-6);
    ck_assert_double_eq_tol(stats_share_interval(500000000000, 1000000000000).high,
                            0.5 + 1.959964 * 5e-7, 1e-11);
}

/* After 4 of 4, Fisher's tea-tasting table gives 1/70 to 0 of 4, and 4/56 to 1 or fewer. */
TEST(a_count_is_alike_by_fishers_test)
{
    ck_assert_uint_eq(stats_least_alike(4, 4, 4, 0.014), 0);
    ck_assert_uint_eq(stats_least_alike(4, 4, 4, 0.015), 1);
    ck_assert_uint_eq(stats_least_alike(4, 4, 4, 0.072), 2);
    /* Against countless trials, it is the exact bound of the rate: 0.025^(1/4). */
    ck_assert_double_eq_tol((double)stats_least_alike(4, 4, 1000000000, 0.025), 397635364, 100);
}
