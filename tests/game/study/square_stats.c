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
