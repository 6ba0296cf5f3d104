/* Random numbers, statistics, text and threads. */
#include "base/figure.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/stats.h"
#include "base/text.h"
#include "support/test.h"

/* The known-answer vectors that Random123 publishes for Philox4x32-10. */
TEST(philox_gives_its_published_vectors)
{
    const RandomKeys zeros = random_keys(0, 0, 0);
    ck_assert(zeros.first == 0xe169c58d6627e8d5 && zeros.second == 0x9b00dbd8bc57ac4c);
    const RandomKeys ones = random_keys(UINT64_MAX, UINT64_MAX, UINT64_MAX);
    ck_assert(ones.first == 0x41c83b0e408f276d && ones.second == 0x6d5451fda20bc7c6);
    const RandomKeys pi = random_keys(0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e);
    ck_assert(pi.first == 0x94fdccebd16cfe09 && pi.second == 0x24126ea15001e420);
}

TEST(splitmix_gives_its_published_outputs)
{
    static const uint64_t outputs[] = {6457827717110365317U, 3203168211198807973U,
                                       9817491932198370423U, 4593380528125082431U,
                                       16408922859458223821U};
    Random random = {.key = 1234567};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        ck_assert_uint_eq(random_next(&random), outputs[i]);
}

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

TEST(text_is_measured_cut_and_wrapped_in_columns)
{
    ck_assert_int_eq(text_width("Sa\u0303o 東京"), 8);
    ck_assert_str_eq(text_fit("東京都", 4).text, "東…");
    ck_assert_str_eq(text_fit("São", 3).text, "São");
    ck_assert_int_eq(text_wrapped_height("one two three\n\nfour", 7), 4);
    ck_assert_str_eq(text_fold("ALEATÓRIO").text, "aleatorio");
}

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

static void note_first(const void *context, Span span, void *result)
{
    (void)context;
    *(uint64_t *)result = span.first;
}

static bool expect_next(void *context, Span span, const void *result)
{
    uint64_t *next = context;
    const bool in_order = span.first == *next && *(const uint64_t *)result == *next;
    *next += span.count;
    return in_order && *next < 90000;
}

TEST(threads_hand_their_results_over_in_order_until_told_to_stop)
{
    uint64_t next = 5;
    ParallelJob job = {{5, 50000}, 7, sizeof next, &next, note_first, expect_next};
    ck_assert(parallel_run(&job, (Workers){.threads = 9}));
    ck_assert_uint_eq(next, 50005);
    job.span.first = next;
    ck_assert(!parallel_run(&job, (Workers){.threads = 9}));
    ck_assert(next >= 90000 && next < 90007);
}
