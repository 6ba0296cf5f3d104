/* Reviews of positions whose chances can be counted exactly. */
#include "game/review/review.h"

#include <math.h>

#include "game/fixture.h"
#include "game/model/position.h"
#include "support/test.h"

static Review *review_of(const MatchRecord *record, Player subject, uint32_t threads)
{
    return review_run(&(ReviewJob){.record = record, .subject = subject, .stand_in = NO_STAND_IN},
                      (Workers){.threads = threads});
}

/* The last round of a match. The first player has 100, and will roll a 3 onto the only square that
 * can be bought: 10, with a rent of 50. The second has 95, and lands there one time in six.
 * Passing wins for sure, and buying wins only if the rent comes. */
static MatchRecord last_round(const char *players, const uint8_t *dice, Position *position)
{
    Settings settings = flat_settings(1000, 0, players);
    settings.limit = 1;
    settings.board.prices.price[3] = 10;
    settings.board.prices.rent[3] = 50;
    *position = (Position){.seats = {{0, false, 0, 100}, {1, false, 0, 95}}, .round = 1};
    memset(position->owner, NOBODY, sizeof position->owner);
    settings.start = position;
    return record_new(&settings, 1, (Script){.dice = dice, .dice_count = 2});
}

TEST(a_lucky_mistake_is_told_from_skill)
{
    Position position;
    const MatchRecord record = last_round("impulsive,random:0", (const uint8_t[]){3, 3}, &position);
    Review *review = review_of(&record, 0, 1);
    ck_assert(review->complete);
    ck_assert_uint_eq(review->grade_count, 1);
    const Grade *grade = &review->grades[0];
    ck_assert(grade_bought(grade) && grade_is_mistake(grade));
    ck_assert_double_eq(grade->advice.if_passed, 1);
    ck_assert_double_eq_tol(grade->advice.if_bought, 1.0 / 6, 0.01);
    ck_assert_double_eq_tol(grade_cost(grade), 5.0 / 6, 0.01);
    ck_assert_double_eq_tol(grade->advice.margin, 1.96 * sqrt(5.0 / 36 / 20000), 0.0002);

    /* Never buying would have won for sure. */
    const Score *score = &review->scores[0];
    ck_assert_double_eq(score->start, 1);
    ck_assert_double_eq_tol(score->skill, -30.0 / 36, 0.01);
    ck_assert_double_eq_tol(score->luck, 30.0 / 36, 0.01);
    ck_assert_double_eq(score->end, 1);

    /* The first turn is told as a mistake, so only the second is a roll that turned the match. */
    ck_assert_uint_eq(review->swings.count, 1);
    ck_assert_uint_eq(review->swings.items[0].turn.number, 2);
    ck_assert_double_eq_tol(review->swings.items[0].before, 1.0 / 6, 0.015);
    ck_assert_double_eq(review->swings.items[0].after, 1);
    review_free(review);
}

TEST(a_loss_that_no_dice_could_change_is_all_skill)
{
    Position position;
    MatchRecord record = last_round("impulsive,random:0", (const uint8_t[]){3, 3}, &position);
    record.settings.board.prices = flat_settings(10, 0, "random,random").board.prices;
    Review *review = review_of(&record, 0, 1);
    ck_assert_double_eq(review->scores[0].skill, -1);
    ck_assert_double_eq(review->scores[0].luck, 0);
    review_free(review);
}

/* The chance that one of five rolls ends three squares on, in this lap or the next. */
static double chance_to_land_three_on(void)
{
    enum { WAYS = FACES * FACES * FACES * FACES * FACES };
    int landings = 0;
    for (int way = 0; way < WAYS; way++) {
        bool landed = false;
        for (int roll = 0, dice = way, moved = 0; roll < 5; roll++, dice /= FACES) {
            moved += dice % FACES + 1;
            landed |= moved % SQUARES == 3;
        }
        landings += landed;
    }
    return (double)landings / WAYS;
}

/* The first player trails, and wins only if it takes the free square and gets its rent. It refuses
 * in the first round, and again in the last, when the other has one roll left to land there. */
TEST(a_strategy_that_refuses_a_square_twice_is_charged_once)
{
    static const uint8_t dice[] = {3, 6, 6, 6, 6, 6, 6, 2, 2, 1};
    Position position;
    MatchRecord record = last_round("random:0,random:0", dice, &position);
    record.script.dice_count = COUNT_OF(dice);
    record.settings.limit = 5;
    record.settings.bonus = 0;
    record.settings.board.prices.price[3] = 0;
    position.seats[1].balance = 110;
    Review *review = review_of(&record, 0, 1);
    ck_assert_uint_eq(review->scores[0].mistakes, 2);
    ck_assert_double_eq_tol(grade_cost(&review->grades[1]), 1.0 / 6, 0.015);
    ck_assert_double_eq_tol(review->scores[0].skill, -chance_to_land_three_on(), 0.015);
    review_free(review);
}

TEST(answers_that_do_alike_are_no_mistake)
{
    Position position;
    const MatchRecord record = last_round("impulsive,random:0", (const uint8_t[]){3, 1}, &position);
    position.seats[1].balance = 60;
    Review *review = review_of(&record, NOBODY, 1);
    ck_assert_double_eq(grade_cost(&review->grades[0]), 0);
    ck_assert(!grade_is_mistake(&review->grades[0]));
    ck_assert_double_eq(review->scores[0].skill, 0);
    ck_assert_uint_eq(review->swings.count, 0);
    review_free(review);
}

/* Every way that the dice can fall, for strategies that toss no coin. */
// NOLINTNEXTLINE(misc-no-recursion): a few turns deep
static double exact_chance(const Match *match, Player player)
{
    if (match->ending != ENDING_NONE)
        return match_outcome(match).winner == player;
    double chance = 0;
    for (uint8_t die = 1; die <= FACES; die++) {
        Match next = *match;
        next.script = (Script){.dice = &die, .dice_count = 1};
        match_turn(&next, CHOICE_STRATEGY);
        chance += exact_chance(&next, player) / FACES;
    }
    return chance;
}

static double exact_after(const Review *review, const Grade *grade, Choice choice)
{
    MatchSnapshot snapshot = review->history.now;
    history_recall(&review->history, grade->turn.number - 1, &snapshot);
    match_turn(&snapshot.match, choice);
    return exact_chance(&snapshot.match, grade->turn.player);
}

TEST(every_grade_of_a_short_match_agrees_with_a_full_count)
{
    Settings settings = flat_settings(10, 40, "impulsive,cautious:285");
    settings.limit = 3;
    int graded = 0;
    int outside = 0;
    int stopped_early = 0;
    for (uint64_t game = 1; game <= 12; game++) {
        const MatchRecord record = record_new(&settings, game, (Script){0});
        Review *review = review_of(&record, NOBODY, 1);
        for (size_t i = 0; i < review->grade_count; i++, graded++) {
            const Grade *grade = &review->grades[i];
            const double bought = exact_after(review, grade, CHOICE_BUY);
            const double passed = exact_after(review, grade, CHOICE_PASS);
            const double four_errors = 2 / sqrt(grade->advice.rollouts);
            ck_assert_double_eq_tol(grade->advice.if_bought, bought, four_errors);
            ck_assert_double_eq_tol(grade->advice.if_passed, passed, four_errors);
            /* A mistake's cost is measured in full. */
            ck_assert(!grade_is_mistake(grade) || grade->advice.rollouts == review->rollouts);
            stopped_early += grade->advice.rollouts < review->rollouts;
            outside += fabs(grade->advice.if_bought - grade->advice.if_passed - (bought - passed)) >
                       grade->advice.margin + 1e-9;
            if (i > 0 && grade_is_mistake(grade))
                ck_assert_double_le(grade_cost(grade), grade_cost(grade - 1));
        }
        review_free(review);
    }
    ck_assert_int_gt(graded, 40);
    ck_assert_int_gt(stopped_early, 5);
    ck_assert_int_le(outside, graded / 7);
}

TEST(the_best_plan_stands_in_for_a_person)
{
    /* Nothing earns rent, so whoever buys at all falls behind, and impulsive would. */
    Settings settings = flat_settings(10, 0, "human,random:0");
    settings.limit = 2;
    Decision passed = {1, CHOICE_PASS};
    MatchRecord record = record_new(&settings, 1, (Script){0});
    record.decisions = &passed;
    record.decision_count = 1;
    Review *review = review_of(&record, review_person(&record), 1);
    ck_assert_uint_eq(review->stand_in.player, 0);
    ck_assert_double_eq(review->grades[0].advice.if_passed, 1);
    ck_assert_double_eq(review->grades[0].advice.if_bought, 0);
    ck_assert_uint_eq(review->history.now.match.turn, 2);
    review_free(review);
}

TEST(a_stopped_review_is_marked_and_scores_nothing)
{
    const Settings settings = usual_settings(1);
    const MatchRecord record = record_new(&settings, 1, (Script){0});
    const atomic_bool stop = true;
    Review *review =
        review_run(&(ReviewJob){.record = &record, .stand_in = NO_STAND_IN}, (Workers){1, &stop});
    ck_assert(!review->complete);
    ck_assert_uint_eq(review->grade_count, 0);
    review_free(review);
}

TEST(the_chart_of_a_long_match_stops_once_it_is_decided)
{
    /* Nobody can buy, and laps that pay 1 cannot make up a lead of 998. */
    Settings settings = flat_settings(MAX_AMOUNT, 0, "random:0,random:0");
    settings.bonus = 1;
    settings_set_balances(&settings, (const uint32_t[]){1, 999});
    const MatchRecord record = record_new(&settings, 1, (Script){0});
    Review *review = review_of(&record, 0, 1);
    ck_assert_uint_eq(review->history.now.match.turn, 2000);
    ck_assert_uint_lt(review->curve.turns[review->curve.count - 1], CURVE_POINTS);
    ck_assert_double_eq(review->curve.chances[1][0], 100);
    review_free(review);
}
