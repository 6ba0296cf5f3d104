/* Each rule and each reading at its edge, by scripted dice. Squares count from 0 here. */
#include "game/fixture.h"
#include "support/test.h"

/* The second player never buys, so only the first one's doings matter. */
#define ALONE(player) player ",random:0"

static const struct {
    const char *players, *coins;
    int32_t price, rent;
    TurnAction action;
} OFFERS[] = {
    {ALONE("impulsive"), "", 300, 0, TURN_BUY},
    {ALONE("impulsive"), "", 301, 0, TURN_CANNOT_AFFORD},
    {ALONE("demanding"), "", 100, 50, TURN_DECLINE},
    {ALONE("demanding"), "", 100, 51, TURN_BUY},
    {ALONE("demanding"), "", 301, 50, TURN_CANNOT_AFFORD},
    {ALONE("demanding:0"), "", 100, 0, TURN_DECLINE},
    {ALONE("cautious"), "", 220, 10, TURN_BUY},
    {ALONE("cautious"), "", 221, 10, TURN_DECLINE},
    {ALONE("random"), "y", 300, 10, TURN_BUY},
    {ALONE("random"), "n", 300, 10, TURN_DECLINE},
    {ALONE("random:100"), "", 100, 10, TURN_BUY},
    {ALONE("random:0"), "", 100, 10, TURN_DECLINE},
    {ALONE("demanding:40+cautious:50"), "", 250, 41, TURN_BUY},
    {ALONE("demanding:40+cautious:50"), "", 251, 41, TURN_DECLINE},
    {ALONE("demanding:40+cautious:50"), "", 250, 40, TURN_DECLINE},
};

TEST_EACH(a_strategy_buys_exactly_within_its_conditions, OFFERS)
{
    const Settings settings = flat_settings(OFFERS[_i].price, OFFERS[_i].rent, OFFERS[_i].players);
    Match match = scripted(&settings, "3", OFFERS[_i].coins);
    const Turn turn = play_turns(&match, 1);
    const bool bought = OFFERS[_i].action == TURN_BUY;
    ck_assert_int_eq(turn.square, 3);
    ck_assert_int_eq(turn.action, OFFERS[_i].action);
    ck_assert_int_eq(turn.balance, 300 - (bought ? OFFERS[_i].price : 0));
    ck_assert_int_eq(match.owner[3], bought ? 0 : NOBODY);
    ck_assert(!turn.bankrupt);
}

TEST(a_coin_is_used_only_when_it_decides)
{
    Settings settings = flat_settings(100, 60, "random+demanding,impulsive");
    settings.board.prices.price[1] = 301;
    settings.board.prices.rent[2] = 50;
    /* Too dear, too low a rent, owned by the other, and then free. */
    Match match = scripted(&settings, "1316161", "yn");
    play_turns(&match, 6);
    ck_assert_uint_eq(match.draws.coin_count, 2);
    ck_assert_int_eq(play_turns(&match, 1).action, TURN_BUY);
    ck_assert_uint_eq(match.draws.coin_count, 1);
}

static const struct {
    int32_t rent;
    Reading reading;
    bool bankrupt;
    int32_t owner_has;
    Ending ending;
} RENTS[] = {
    {300, ZERO_PLAYS, false, 500, ENDING_NONE},
    {301, ZERO_PLAYS, true, 501, ENDING_ELIMINATION},
    {299, ZERO_OUT, false, 499, ENDING_NONE},
    {300, ZERO_OUT, true, 500, ENDING_ELIMINATION},
    {299, ZERO_ENDS, false, 499, ENDING_NONE},
    {300, ZERO_ENDS, false, 500, ENDING_LAST_ABOVE_ZERO},
    {450, RENT_FULL, true, 650, ENDING_ELIMINATION},
    {450, RENT_CAPPED, true, 500, ENDING_ELIMINATION},
};

TEST_EACH(rent_is_settled_by_each_reading, RENTS)
{
    Settings settings = flat_settings(100, RENTS[_i].rent, ALONE("impulsive"));
    settings.rules = rules_with(settings.rules, RENTS[_i].reading);
    Match match = scripted(&settings, "44", "");
    const Turn turn = play_turns(&match, 2);
    ck_assert_int_eq(turn.action, TURN_PAY_RENT);
    ck_assert_int_eq(turn.owner, 0);
    ck_assert_int_eq(turn.amount, RENTS[_i].rent);
    ck_assert_int_eq(turn.balance, 300 - RENTS[_i].rent);
    ck_assert_int_eq(turn.bankrupt, RENTS[_i].bankrupt);
    ck_assert_int_eq(match.balance[0], RENTS[_i].owner_has);
    ck_assert_int_eq(match.ending, RENTS[_i].ending);
}

TEST(exact_change_is_fatal_where_zero_is_out)
{
    Settings settings = flat_settings(300, 10, "impulsive,random:0,random:0");
    settings.rules = rules_with(settings.rules, ZERO_OUT);
    Match match = scripted(&settings, "2", "");
    const Turn turn = play_turns(&match, 1);
    ck_assert(turn.action == TURN_BUY && turn.bankrupt);
    ck_assert_int_eq(match.owner[2], NOBODY);
}

TEST(a_lap_that_ends_on_the_first_square_is_paid)
{
    const Settings settings = flat_settings(1000, 10, ALONE("impulsive"));
    Match match = scripted(&settings, "66666621", "");
    const Turn exact = play_turns(&match, 7);
    ck_assert(exact.square == 0 && exact.bonus == 100 && exact.balance == 400);
    const Turn short_of_it = play_turns(&match, 1);
    ck_assert(short_of_it.square == 19 && short_of_it.bonus == 0);
}

TEST(from_outside_the_first_step_is_no_lap)
{
    Settings settings = flat_settings(1000, 10, ALONE("impulsive"));
    settings.rules = rules_with(settings.rules, START_OUTSIDE);
    Match match = scripted(&settings, "166666622", "");
    const Turn entry = play_turns(&match, 1);
    ck_assert(entry.square == 0 && entry.bonus == 0);
    const Turn twenty_steps = play_turns(&match, 7);
    ck_assert(twenty_steps.square == 19 && twenty_steps.bonus == 0);
    ck_assert_int_eq(play_turns(&match, 1).bonus, 100);
}

TEST(a_player_pays_nothing_on_its_own_square)
{
    Settings settings = flat_settings(1000, 70, ALONE("impulsive"));
    settings.board.prices.price[2] = 50;
    Match match = scripted(&settings, "216262612", "");
    play_turns(&match, 8);
    const Turn turn = play_turns(&match, 1);
    ck_assert(turn.square == 2 && turn.action == TURN_OWN_SQUARE && turn.amount == 0);
    ck_assert_int_eq(turn.balance, 350);
}

static const struct {
    Reading reading;
    int32_t rent;
    bool bankrupt;
    int64_t balance;
} LAPS[] = {{BONUS_BEFORE, 400, false, 0},
            {BONUS_BEFORE, 401, true, -1},
            {BONUS_AFTER, 300, false, 100},
            {BONUS_AFTER, 301, true, -1}};

TEST_EACH(the_bonus_saves_a_payer_only_if_it_comes_first, LAPS)
{
    Settings settings = flat_settings(1000, LAPS[_i].rent, ALONE("impulsive"));
    settings.board.prices.price[1] = 50;
    settings.rules = rules_with(settings.rules, LAPS[_i].reading);
    Match match = scripted(&settings, "16161613", "");
    const Turn turn = play_turns(&match, 8);
    ck_assert_int_eq(turn.square, 1);
    ck_assert_int_eq(turn.bankrupt, LAPS[_i].bankrupt);
    ck_assert_int_eq(turn.balance, LAPS[_i].balance);
    ck_assert_int_eq(turn.bonus, LAPS[_i].reading == BONUS_AFTER && turn.bankrupt ? 0 : 100);
}

TEST(freed_properties_are_bought_again_and_the_bankrupt_is_skipped)
{
    const Settings settings = flat_settings(100, 250, "impulsive,impulsive,impulsive");
    /* They buy squares 2, 3 and 1; the first pays on 3 and is out; the third then lands on 2. */
    Match match = scripted(&settings, "2311611", "");
    const Turn fall = play_turns(&match, 4);
    ck_assert(fall.bankrupt && fall.freed == 1 && match.owner[2] == NOBODY);
    ck_assert_int_eq(play_turns(&match, 2).action, TURN_BUY);
    ck_assert_int_eq(match.owner[2], 2);
    const Turn next = play_turns(&match, 1);
    ck_assert(next.round == 3 && next.seat == 1);
}

TEST(a_game_ends_in_mid_round_which_counts)
{
    const Settings settings = flat_settings(100, 250, "impulsive,impulsive");
    Match match = scripted(&settings, "121", "");
    play_turns(&match, 3);
    ck_assert_int_eq(match.ending, ENDING_ELIMINATION);
    assert_same_outcome(match_outcome(&match), (Outcome){2, 3, 1, 1, false});
}

/* Both walk by twos for 999 rounds and meet nothing; then both step onto the one odd square. */
TEST_LOOP(elimination_in_round_1000_is_no_timeout, 2)
{
    Settings settings = flat_settings(1000, 301, ALONE("impulsive"));
    settings.bonus = 0;
    settings.board.prices.price[19] = 10;
    char dice[2001] = "";
    memset(dice, '2', 2000);
    dice[1998] = '1';
    dice[1999] = _i ? '1' : '2';
    Match match = scripted(&settings, dice, "");
    play_turns(&match, 2000);
    assert_same_outcome(match_outcome(&match), _i ? (Outcome){1000, 2000, 0, 0, false}
                                                  : (Outcome){1000, 2000, 1, 1, true});
}

TEST(a_tie_at_timeout_goes_to_the_earlier_seat)
{
    Settings settings = flat_settings(100, 10, "impulsive,random:0,random:0");
    settings.limit = 1;
    Match match = scripted(&settings, "123", "");
    play_turns(&match, 3);
    assert_same_outcome(match_outcome(&match), (Outcome){1, 3, 1, 1, true});
}

TEST(the_limit_can_count_turns)
{
    Settings settings = flat_settings(1000, 10, "impulsive,cautious,random");
    settings.limit = 7;
    settings.rules = rules_with(settings.rules, LIMIT_TURNS);
    Match match = scripted(&settings, "1111111", "");
    play_turns(&match, 7);
    assert_same_outcome(match_outcome(&match), (Outcome){3, 7, 0, 0, true});
}

TEST(a_choice_overrides_the_strategy_but_not_the_balance)
{
    const Settings settings = flat_settings(200, 10, "demanding,impulsive");
    Match match = scripted(&settings, "123", "");
    ck_assert_int_eq(match_turn(&match, CHOICE_BUY).action, TURN_BUY);
    ck_assert_int_eq(match_turn(&match, CHOICE_PASS).action, TURN_DECLINE);
    ck_assert_int_eq(match_turn(&match, CHOICE_BUY).action, TURN_CANNOT_AFFORD);
}

TEST(a_capped_rent_takes_nothing_from_a_debtor_on_their_own_square)
{
    Settings settings = flat_settings(100, 50, "impulsive,impulsive,impulsive");
    settings.rules = rules_with(settings.rules, RENT_CAPPED);
    Match match = scripted(&settings, "3", "");
    match.owner[3] = 0;
    match.balance[0] = -20;
    match_refresh(&match);
    const Turn turn = match_turn(&match, CHOICE_STRATEGY);
    ck_assert_int_eq(turn.action, TURN_OWN_SQUARE);
    ck_assert_int_eq(turn.received, 0);
    ck_assert_int_eq(turn.balance, -20);
}
