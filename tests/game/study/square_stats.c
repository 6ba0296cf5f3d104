/* What each property cost and earned. */
#include <math.h>
#include <stdlib.h>

#include "game/fixture.h"
#include "game/study/square_stats.h"
#include "support/run.h"
#include "support/test.h"

static const Workers ALONE = {.threads = 1};

static void add_square_stats(void *total, const SquareStats *part)
{
    square_stats_merge(total, part);
}

TEST(square_stats_are_what_the_traces_add_up_to)
{
    const Settings settings = usual_settings(6);
    SquareStats square_stats = {0};
    square_stats_run(&settings, (Span){1, 5}, ALONE, add_square_stats, &square_stats);
    const SquareStat *natal = &square_stats.squares[9];
    const char *counts =
        run_ok("for game in 1 2 3 4 5; do banco trace --seed 6 --game $game; done >all; "
               "grep -c 'buys Natal' all; grep -c 'in rent to .* for Natal' all");
    char *rest;
    ck_assert_int_eq(natal->purchases, strtol(counts, &rest, 10));
    ck_assert_int_eq(natal->earned, 56 * strtol(rest, NULL, 10));
    ck_assert_uint_gt(natal->earned, 0);
}

/* Only the first of the two players buys, and the rent is 50. */
static SquareStat one_square(int32_t price, uint32_t rounds)
{
    Settings settings = flat_settings(price, 50, "impulsive,random:0");
    settings.limit = rounds;
    SquareStats square_stats = {0};
    square_stats_run(&settings, (Span){1, 600}, ALONE, add_square_stats, &square_stats);
    ck_assert_uint_gt(square_stats.squares[3].earned, 0);
    return square_stats.squares[3];
}

TEST(a_purchase_is_paid_back_once_when_its_rents_reach_its_price)
{
    /* In one round a square earns one rent at most. */
    const SquareStat even = one_square(50, 1);
    ck_assert_uint_eq(even.paid_back, even.earned / 50);
    ck_assert_uint_eq(one_square(51, 1).paid_back, 0);
    const SquareStat gift = one_square(0, 100);
    ck_assert_uint_eq(gift.paid_back, gift.purchases);
}
