/* When a habit is claimed, from grades made up for the purpose. */
#include "game/review/reviews.h"

#include <stdlib.h>

#include "game/fixture.h"
#include "support/test.h"

static Settings settings;
static Review reviews[2];
static Grade grades[2 * SQUARES];
static size_t count;

/* Prices rise with the square's number, so those from 10 on are dear. */
static void add(size_t game, int first, int squares, TurnAction action, Choice better)
{
    Match *match = &reviews[game].history.now.match;
    *match = (Match){.settings = &settings, .game = game};
    for (int square = 0; square < SQUARES; square++)
        match->prices.price[square] = 10 * square;
    for (int square = first; square < first + squares; square++)
        grades[count++] = (Grade){&reviews[game], .turn = {.square = square, .action = action},
                                  .advice = {.if_bought = better == CHOICE_BUY ? 0.6 : 0.4,
                                             .if_passed = 0.5,
                                             .better = better}};
}

static Habit habit(void)
{
    grades_sort(grades, count);
    return habit_find(grades, count);
}

/* Six heads in a row have a chance of 1/64, and seven of 1/128. */
TEST(it_takes_seven_errors_of_one_kind)
{
    add(0, 10, 3, TURN_DECLINE, CHOICE_BUY);
    add(1, 10, 3, TURN_DECLINE, CHOICE_BUY);
    add(0, 0, 4, TURN_BUY, CHOICE_PASS);
    add(1, 0, 2, TURN_BUY, CHOICE_BUY);
    ck_assert(!habit().found);
    add(1, 13, 1, TURN_DECLINE, CHOICE_BUY);
    ck_assert(habit().found && !habit().buys && habit().kind == OFFERS_DEAR);
    ck_assert_uint_eq(habit().mistakes, 7);
    ck_assert_uint_eq(habit().offers, 7);
}

TEST(errors_that_all_lean_one_way_are_a_habit_among_many_right_answers)
{
    add(0, 7, 4, TURN_BUY, CHOICE_PASS);
    add(1, 9, 3, TURN_BUY, CHOICE_PASS);
    add(0, 11, 9, TURN_DECLINE, CHOICE_PASS);
    ck_assert(habit().found && habit().buys && habit().kind == OFFERS_ANY);
    ck_assert_uint_eq(habit().offers, 16);
}

TEST(a_player_who_tosses_a_coin_is_seldom_given_a_habit)
{
    unsigned seed = 1;
    int claims = 0;
    for (int trial = 0; trial < 1000; trial++) {
        count = 0;
        for (int i = 0; i < 2 * SQUARES; i++) {
            const int coins = rand_r(&seed) >> 8;
            add((size_t)i / SQUARES, i % SQUARES, 1, coins & 1 ? TURN_BUY : TURN_DECLINE,
                coins & 2 ? CHOICE_BUY : CHOICE_PASS);
        }
        claims += habit().found;
    }
    ck_assert_int_le(claims, 50);
}

TEST(one_match_makes_no_habit)
{
    add(0, 0, SQUARES, TURN_DECLINE, CHOICE_BUY);
    ck_assert(!habit().found);
}

TEST(a_square_counts_once_in_a_match)
{
    for (size_t lap = 0; lap < 10; lap++)
        add(lap % 2, 4, 2, TURN_DECLINE, CHOICE_BUY);
    ck_assert(!habit().found);
}
