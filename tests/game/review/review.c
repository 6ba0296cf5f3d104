/* Reviews of positions whose chances can be counted exactly. */
#include "game/review/review.h"

#include <math.h>

#include "game/fixture.h"
#include "game/model/position.h"
#include "game/review/coverage.h"
#include "game/review/words.h"
#include "support/test.h"

static Review *review_of(const MatchRecord *record, Player subject, uint32_t threads)
{
    Review *review = review_new(&(ReviewJob){record, subject, .stand_in = NO_STAND_IN});
    review_run(review, (Workers){.threads = threads}, NO_PROGRESS);
    return review;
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
    return record_new(&settings, 1, (GivenDraws){.dice = dice, .dice_count = 2});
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
    ck_assert_uint_eq(review->swing_count, 1);
    ck_assert_uint_eq(review->swings[0].turn.number, 2);
    ck_assert_double_eq_tol(review->swings[0].before, 1.0 / 6, 0.015);
    ck_assert_double_eq(review->swings[0].after, 1);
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
    record.draws.dice_count = COUNT_OF(dice);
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
    ck_assert_str_eq(grade_verdict_text(&review->grades[0]).text,
                     "Buying and passing give the same chance of winning.");
    ck_assert_double_eq(review->scores[0].skill, 0);
    ck_assert_uint_eq(review->swing_count, 0);
    review_free(review);
}

static double exact_after(const Review *review, const Grade *grade, Choice choice)
{
    MatchSnapshot snapshot = review->history.now;
    history_recall(&review->history, grade->turn.number - 1, &snapshot);
    return exact_chance_after(snapshot.match, choice);
}

TEST(every_grade_of_a_short_match_agrees_with_a_full_count)
{
    Settings settings = flat_settings(10, 40, "impulsive,cautious:285");
    settings.limit = 3;
    int graded = 0;
    int outside = 0;
    int stopped_early = 0;
    for (uint64_t game = 1; game <= 12; game++) {
        const MatchRecord record = record_new(&settings, game, (GivenDraws){0});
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

TEST_LOOP(margins_hold_with_few_rollouts_and_with_early_stopping, 2)
{
    const Coverages counts = _i ? count_coverage(100, 8000, true) : count_coverage(700, 100, false);
    const Coverage hardest = _i ? counts.early : counts.level;
    ck_assert_uint_ge(hardest.decisions, 30);
    ck_assert_double_ge(stats_share(hardest.held, hardest.decisions), 0.9);
    ck_assert_double_ge(stats_share(counts.all.held, counts.all.decisions), 0.92);
}

TEST(a_grade_goes_by_its_cost_once_that_is_beyond_the_margin)
{
    static const struct {
        double cost;
        Choice better;
        const char *id;
    } cases[] = {{-0.006, CHOICE_BUY, "good"},     {-0.004, CHOICE_BUY, "toss-up"},
                 {0.004, CHOICE_PASS, "toss-up"},  {0.006, CHOICE_PASS, "slip"},
                 {0.029, CHOICE_PASS, "slip"},     {0.031, CHOICE_PASS, "mistake"},
                 {0.079, CHOICE_PASS, "mistake"},  {0.081, CHOICE_PASS, "blunder"},
                 {0.2, CHOICE_STRATEGY, "toss-up"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Grade grade = {.turn.action = TURN_BUY,
                             .advice = {.if_bought = 0.5,
                                        .if_passed = 0.5 + cases[i].cost,
                                        .better = cases[i].better}};
        ck_assert_str_eq(grade_id(&grade), cases[i].id);
    }
}

/* The rent of 50 comes one time in six. */
TEST(a_mistake_is_explained_by_the_rent)
{
    Position position;
    const MatchRecord record = last_round("impulsive,random:0", (const uint8_t[]){3, 3}, &position);
    Review *review = review_of(&record, 0, 1);
    ck_assert_double_eq_tol(review->grades[0].outlook.own_rent, 50.0 / 6, 1.5);
    assert_contains(grade_why_text(&review->grades[0]).text,
                    "It costs 10, and on average brings only");
    review_free(review);
}

/* Buying leaves 90, and three of the next six squares then ask 95. */
TEST(a_mistake_is_explained_by_the_bankruptcies)
{
    Position position;
    MatchRecord record = last_round("impulsive,random:0", (const uint8_t[]){3, 6}, &position);
    record.settings.limit = 2;
    record.settings.board.prices.rent[3] = 0;
    for (int square = 7; square <= 9; square++) {
        position.owner[square] = 1;
        record.settings.board.prices.rent[square] = 95;
    }
    Review *review = review_of(&record, 0, 1);
    const Paired out = review->grades[0].outlook.out_soon;
    ck_assert_double_eq_tol(paired_first_share(out), 0.5, 0.06);
    ck_assert_double_eq(paired_second_share(out), 0);
    assert_contains(grade_why_text(&review->grades[0]).text, "and in 0% after passing");
    review_free(review);
}

TEST(the_best_plan_stands_in_for_a_person)
{
    /* Nothing earns rent, so whoever buys at all falls behind, and impulsive would. */
    Settings settings = flat_settings(10, 0, "human,random:0");
    settings.limit = 2;
    Decision passed = {1, .choice = CHOICE_PASS};
    MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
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
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    const atomic_bool stop = true;
    Review *review = review_new(&(ReviewJob){&record, .stand_in = NO_STAND_IN});
    review_run(review, (Workers){1, &stop}, NO_PROGRESS);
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
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    Review *review = review_of(&record, 0, 1);
    ck_assert_uint_eq(review->history.now.match.turn, 2000);
    ck_assert_uint_lt(review->curve.turns[review->curve.count - 1], CURVE_POINTS);
    ck_assert_double_eq(review->curve.chances[1][0], 100);
    review_free(review);
}
