/* Numbers written for people. */
#include "base/figure.h"
#include "support/test.h"

TEST(large_amounts_shorten)
{
    ck_assert_str_eq(figure_within(9999, 4).text, "9999");
    ck_assert_str_eq(figure_within(1234567, 4).text, "1.2M");
    ck_assert_str_eq(figure_within(999999, 4).text, "1.0M");
    ck_assert_str_eq(figure_within(-54321, 4).text, "-54k");
}

TEST(a_share_between_the_ends_never_reads_as_one_of_them)
{
    ck_assert_str_eq(figure_percent_between(0, 0).text, "<1%");
    ck_assert_str_eq(figure_percent_between(0.01, 0).text, "1%");
    ck_assert_str_eq(figure_percent_between(0.99, 0).text, "99%");
    ck_assert_str_eq(figure_percent_between(0.991, 0).text, ">99%");
    ck_assert_str_eq(figure_percent_between(0.001, 1).text, "0.1%");
    ck_assert_str_eq(figure_percent_between(0.9995, 1).text, ">99.9%");
}

TEST(round_steps_are_ones_twos_and_fives)
{
    static const uint64_t steps[][2] = {
        {0, 1},   {1, 1},   {2, 2},   {3, 5},    {6, 10},
        {11, 20}, {21, 50}, {50, 50}, {51, 100}, {999999999999999999, 1000000000000000000}};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        ck_assert_uint_eq(figure_round_step(steps[i][0]), steps[i][1]);
}
