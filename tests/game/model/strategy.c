/* What a strategy comes down to, and what a turn says of it. */
#include "game/display/roster.h"
#include "game/fixture.h"
#include "support/test.h"

#define ON_THE_FOURTH(threshold) "plan:x/x/x/" threshold "/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0"

/* Each meets a price of 250 and a rent of 40 with a balance of 300. */
static const struct {
    const char *players, *coins;
    int32_t threshold;
    Condition refuser; /* CONDITION_COUNT if it buys */
} DECISIONS[] = {
    {"impulsive,impulsive", "", 0, CONDITION_COUNT},
    {"demanding:39+cautious:50,impulsive", "", 50, CONDITION_COUNT},
    {"demanding:39+cautious:51,impulsive", "", 51, CONDITION_CAUTIOUS},
    {"cautious:51+demanding:40,impulsive", "", NEVER, CONDITION_DEMANDING},
    {"random+cautious,impulsive", "y", 80, CONDITION_CAUTIOUS},
    {"random+cautious:7,impulsive", "n", 7, CONDITION_RANDOM},
    {"random:0,impulsive", "y", 0, CONDITION_COUNT},
    {"investor:16,impulsive", "", 0, CONDITION_COUNT},
    {"investor:17,impulsive", "", NEVER, CONDITION_INVESTOR},
    {"thrifty:250,impulsive", "", 0, CONDITION_COUNT},
    {"thrifty:249,impulsive", "", NEVER, CONDITION_THRIFTY},
    {"early:1,impulsive", "", 0, CONDITION_COUNT},
    {"early:0,impulsive", "", 0, CONDITION_EARLY},
    {ON_THE_FOURTH("50") ",impulsive", "", 50, CONDITION_COUNT},
    {ON_THE_FOURTH("51") ",impulsive", "", 51, CONDITION_PLAN},
    {ON_THE_FOURTH("x") ",impulsive", "", NEVER, CONDITION_PLAN},
    {ON_THE_FOURTH("10") "+cautious:60,impulsive", "", 60, CONDITION_CAUTIOUS},
};

TEST_EACH(a_turn_reports_the_threshold_and_the_condition_that_refused, DECISIONS)
{
    const Settings settings = flat_settings(250, 40, DECISIONS[_i].players);
    Match match = scripted(&settings, "3", DECISIONS[_i].coins);
    const Turn turn = match_turn(&match, CHOICE_STRATEGY);
    ck_assert_int_eq(turn.threshold, DECISIONS[_i].threshold);
    ck_assert_int_eq(turn.action == TURN_BUY, turn.reason == REASON_ALL_AGREED);
    ck_assert_int_eq(turn.reason == REASON_ONE_REFUSED ? turn.condition : CONDITION_COUNT,
                     DECISIONS[_i].refuser);
}

TEST(a_value_that_is_replaced_leaves_no_trace)
{
    Strategy strategy = strategy_of(CONDITION_CAUTIOUS);
    strategy_set(&strategy, term_of(CONDITION_CAUTIOUS, 5));
    ck_assert_int_eq(strategy_threshold(&strategy, &(Prices){0}, SQUARES - 1), 5);
}

TEST(a_label_names_a_player_and_leaves_its_strategy_alone)
{
    Lineup lineup = flat_settings(1, 1, "cautious:20,cautious:20,cautious:20").lineup;
    strcpy(lineup.labels[0], "mine");
    const Roster roster = roster_of(&lineup);
    ck_assert_str_eq(roster.ids[0].text, "mine");
    ck_assert_str_eq(roster.names[0].text, "mine");
    ck_assert_str_eq(roster.ids[1].text, "cautious:20");
    ck_assert_str_eq(roster.ids[2].text, "cautious:20#2");
    ck_assert_str_eq(strategy_entry(&lineup.strategies[0]).text, "cautious:20");
}

TEST(the_next_die_and_its_offer_are_those_of_the_turn_that_follows)
{
    Random random = {.key = 13};
    for (int game = 1; game <= 200; game++) {
        const Settings settings = random_settings(&random);
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        bool same = true;
        while (match.ending == ENDING_NONE) {
            const uint32_t die = match_next_die(&match);
            const Offer offer = match_offer(&match, die);
            const Turn turn = match_turn(&match, CHOICE_STRATEGY);
            same &= die == turn.die && offer.seat == turn.seat && offer.square == turn.square &&
                    offer.funds == turn.funds &&
                    offer.affordable == (turn.action == TURN_BUY || turn.action == TURN_DECLINE);
        }
        ck_assert_msg(same, "game %d", game);
    }
}
