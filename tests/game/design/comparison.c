/* Telling a change from noise. */
#include "game/design/live_design.h"
#include "support/test.h"

/* `gained` games go from player 0 to player 1 and get longer; `lost` go the other way. */
static Comparison compared(int gained, int lost)
{
    const Outcome first = {.rounds = 10, .winner = 0};
    const Outcome second = {.rounds = 1000, .winner = 1, .timeout = true};
    Comparison comparison = {0};
    for (int i = 0; i < 1000; i++)
        comparison_add(&comparison, &first, &first, 1);
    for (int i = 0; i < gained + lost; i++)
        comparison_add(&comparison, i < gained ? &first : &second, i < gained ? &second : &first,
                       1);
    return comparison;
}

/* By the sign test, 8 to 0 has p = 2/256 and 7 to 0 has p = 2/128, on either side of 1%. */
TEST(only_the_games_that_differ_count)
{
    const Comparison clear = compared(8, 0);
    const Comparison unclear = compared(7, 0);
    ck_assert(comparison_rate_differs(&clear, 0));
    ck_assert(comparison_rate_differs(&clear, 1));
    ck_assert(comparison_rate_differs(&clear, RATE_TIMEOUTS));
    ck_assert(!comparison_rate_differs(&clear, 2));
    ck_assert(comparison_length_differs(&clear));
    ck_assert(!comparison_rate_differs(&unclear, 1));
}

TEST(changes_that_nearly_cancel_are_noise)
{
    const Comparison comparison = compared(110, 90);
    ck_assert(!comparison_rate_differs(&comparison, 1));
    ck_assert(!comparison_rate_differs(&comparison, RATE_TIMEOUTS));
    ck_assert(!comparison_length_differs(&comparison));
}
