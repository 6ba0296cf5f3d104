/* The lengths of many games, in bins. */
#include "game/play/lengths.h"

#include "support/test.h"

TEST(of_two_middle_lengths_the_median_is_the_lower)
{
    Lengths lengths = {0};
    for (uint32_t length = 10; length <= 40; length += 10)
        lengths_add(&lengths, length);
    ck_assert_uint_eq(lengths_median(&lengths), 20);
    lengths_add(&lengths, 50);
    ck_assert_uint_eq(lengths_median(&lengths), 30);
}

/* Bins are 16 wide from 1024, 32 wide from 2048, and 65536 wide from 2^22. */
static const uint32_t MIDDLES[][2] = {{1023, 1023}, {1024, 1032}, {1039, 1032},      {1040, 1048},
                                      {2047, 2040}, {2048, 2064}, {8388607, 8355840}};

TEST_EACH(a_long_game_counts_as_the_middle_of_its_bin, MIDDLES)
{
    Lengths lengths = {0};
    lengths_add(&lengths, MIDDLES[_i][0]);
    ck_assert_uint_eq(lengths_median(&lengths), MIDDLES[_i][1]);
}
