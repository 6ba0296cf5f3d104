/* When a habit is claimed, from grades made up for the purpose. */
#include "game/review/habit.h"

#include "game/fixture.h"
#include "game/review/review.h"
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

/* Five heads in a row have a two-sided chance of 1/16, and six of 1/32. */
TEST(it_takes_six_errors_of_one_kind)
{
    add(0, 10, 3, TURN_DECLINE, CHOICE_BUY);
    add(1, 10, 2, TURN_DECLINE, CHOICE_BUY);
    ck_assert(!habit().found);
    add(1, 12, 1, TURN_DECLINE, CHOICE_BUY);
    ck_assert(habit().found && !habit().buys);
    add(1, 0, 1, TURN_BUY, CHOICE_PASS);
    ck_assert(!habit().found);
}

TEST(dear_squares_are_blamed_only_if_cheap_ones_went_better)
{
    add(0, 10, 3, TURN_BUY, CHOICE_PASS);
    add(1, 10, 3, TURN_BUY, CHOICE_PASS);
    add(0, 0, 1, TURN_DECLINE, CHOICE_PASS);
    ck_assert(habit().buys && habit().kind == OFFERS_ANY);
    ck_assert_uint_eq(habit().offers, 7);
    /* Six wrong and three right fall this way once in 84. */
    add(1, 0, 2, TURN_DECLINE, CHOICE_PASS);
    ck_assert(habit().buys && habit().kind == OFFERS_DEAR);
    ck_assert_uint_eq(habit().mistakes, 6);
    ck_assert_uint_eq(habit().offers, 6);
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
