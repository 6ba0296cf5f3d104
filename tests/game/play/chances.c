/* Chances and advice from rollouts. */
#include <math.h>
#include <stdlib.h>

#include "game/fixture.h"
#include "game/play/chances.h"
#include "support/test.h"

static const Workers ALONE = {.threads = 1};

TEST(of_positions_given_70_percent_about_70_percent_are_won)
{
    Settings settings = usual_settings(11);
    settings.limit = 100;
    double promised = 0;
    int positions = 0;
    int won = 0;
    /* One position a game, so that the outcomes are independent. */
    for (uint64_t game = 1; positions < 600; game++) {
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        while (match.turn < 50 && match.ending == ENDING_NONE)
            match_turn(&match, CHOICE_STRATEGY);
        Chances chances;
        chances_of(&match, 200, ALONE, &chances);
        match_finish(&match);
        for (Player player = 0; player < 4; player++) {
            if (chances.wins[player] >= 120 && chances.wins[player] <= 160) {
                positions++;
                promised += chances.wins[player] / 200.0;
                won += match_outcome(&match).winner == player;
            }
        }
    }
    ck_assert_double_eq_tol(promised / positions, 0.7, 0.02);
    ck_assert_double_eq_tol((double)won / positions, promised / positions, 0.06);
}

/* One round of two players. The first has bought square 6 and is poorer, unless the second lands
 * on it: a chance of exactly one in six, whatever dice are given. */
TEST(rollouts_do_not_see_the_future)
{
    Settings settings = flat_settings(100, 80, "impulsive,random:0");
    settings.limit = 1;
    Match match = scripted(&settings, "66", "");
    play_turns(&match, 1);
    Chances chances;
    chances_of(&match, 60000, ALONE, &chances);
    ck_assert_double_eq_tol(chances.wins[0], 10000, 400);

    Advice advice;
    match = scripted(&settings, "66", "");
    chances_advise(&match, 60000, ALONE, &advice);
    ck_assert_double_eq(advice.if_bought, chances.wins[0] / 60000.0);
    ck_assert_double_eq(advice.if_passed, 1);
    ck_assert_int_eq(advice.better, CHOICE_PASS);
    ck_assert_double_eq_tol(advice.margin, 1.96 * sqrt(5.0 / 36 / 60000), 1e-4);
}

TEST(a_choice_that_changes_nothing_is_too_close_to_call)
{
    const Settings settings = flat_settings(0, 0, "impulsive,impulsive");
    const Match match = scripted(&settings, "", "");
    Advice advice;
    chances_advise(&match, 500, ALONE, &advice);
    ck_assert(advice.if_bought == advice.if_passed && advice.better == CHOICE_STRATEGY);
    /* What never happened in 500 tries may yet happen this often. */
    ck_assert_double_ge(advice.margin, 1 - pow(0.025, 1.0 / 500));
}

/* One round of two players. Passing ties, which the first player wins. Buying costs 1 and loses,
 * unless the second lands there. If two rollouts disagree, the gain is -1/2, and the margin is
 * the hypotenuse of 12.706 × sqrt(1/4 / 2) and 4 / 2. */
TEST(a_gain_within_its_margin_is_too_close_to_call)
{
    Settings settings = flat_settings(1, 80, "impulsive,random:0");
    settings.limit = 1;
    int split = 0;
    for (settings.seed = 1; settings.seed <= 40; settings.seed++) {
        const Match match = scripted(&settings, "6", "");
        Advice advice;
        chances_advise(&match, 2, ALONE, &advice);
        if (advice.if_bought == 0.5) {
            split++;
            ck_assert_double_eq_tol(advice.margin, 4.9174, 1e-4);
            ck_assert_int_eq(advice.better, CHOICE_STRATEGY);
        }
    }
    ck_assert_int_gt(split, 0);
}
