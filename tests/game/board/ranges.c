/* The ranges of a random board, and the boards that they give. */
#include <stdlib.h>

#include "game/board/ranges.h"
#include "support/test.h"

static RandomBoard parsed(const char *text)
{
    RandomBoard board = {0};
    Error error;
    ck_assert_msg(ranges_parse(text, &board, &error), "%s", error.message.text);
    return board;
}

static Prices board_of(const RandomBoard *board, uint64_t seed, uint64_t game)
{
    return random_board_draw(board, seed, random_keys(seed, game, 0));
}

static const char *const SPELLINGS[][2] = {
    {"100-300,10-60", "100-300,10-60"},
    {"900, 1", "900-900,1-1"},
    {"100-300:1,10-60:5", "100-300,10-60:5"},
    {"100-300:10,25%", "100-300:10,25%"},
    {"50-90,10%-30%", "50-90,10-30%"},
    {"50-90,10-30:5%", "50-90,10-30%:5"},
    {"50-90,12.5-20%:0.01", "50-90,12.5-20%:0.01"},
};

TEST_EACH(ranges_are_written_in_one_way_that_reads_back, SPELLINGS)
{
    const RandomBoard board = parsed(SPELLINGS[_i][0]);
    const RandomBoard again = parsed(SPELLINGS[_i][1]);
    ck_assert_str_eq(ranges_text(&board).text, SPELLINGS[_i][1]);
    ck_assert_str_eq(ranges_text(&again).text, SPELLINGS[_i][1]);
}

static const char *const REFUSED[][2] = {
    {"1-9", "expected PRICES,RENTS"},
    {"9-1,1-2", "price: '1' is not a whole number from 9 to 1000000"},
    {"1.5-9,1-2", "'1.5' is not a whole number"},
    {"25%,100-300", "only the rent"},
    {"100-300:0,5", "step: '0'"},
    {"100-300:201,5", "wider than the range"},
    {"100-300,1.234%", "at most two decimals"},
    {"100-300,5%%", "not a percentage"},
    {"1000000,101%", "above the limit"},
};

TEST_EACH(bad_ranges_are_refused_with_their_cause, REFUSED)
{
    RandomBoard board = {0};
    Error error;
    ck_assert(!ranges_parse(REFUSED[_i][0], &board, &error));
    assert_contains(error.message.text, REFUSED[_i][1]);
}

TEST(steps_are_drawn_evenly_and_a_share_is_rounded_down)
{
    const RandomBoard board = parsed("101-175:30,10-30%:20");
    int seen[3][2] = {{0}};
    static const int32_t rents[3][2] = {{10, 30}, {13, 39}, {16, 48}};
    for (uint64_t game = 1; game <= 300; game++) {
        const Prices prices = board_of(&board, 5, game);
        for (int square = 0; square < SQUARES; square++) {
            const int32_t price = prices.price[square];
            ck_assert(price == 101 || price == 131 || price == 161);
            const int32_t *due = rents[price / 30 - 3];
            ck_assert(prices.rent[square] == due[0] || prices.rent[square] == due[1]);
            seen[price / 30 - 3][prices.rent[square] == due[1]]++;
        }
    }
    /* 1000 of each are due, with a standard deviation of 29. */
    for (int i = 0; i < 6; i++)
        ck_assert_int_lt(abs(seen[i / 2][i % 2] - 1000), 120);
}

TEST(the_same_board_is_that_of_game_1_and_changes_with_the_seed)
{
    RandomBoard board = parsed("100-300,10-60");
    const Prices first = board_of(&board, 7, 1);
    board.same = true;
    const Prices later = board_of(&board, 7, 250);
    const Prices other = board_of(&board, 8, 250);
    ck_assert_mem_eq(&first, &later, sizeof first);
    ck_assert_mem_ne(&first, &other, sizeof first);
}
