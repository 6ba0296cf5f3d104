/* What holds in every game, over seeded random settings. */
#include <math.h>

#include "game/fixture.h"
#include "game/plain.h"
#include "game/play/batch.h"
#include "support/test.h"

/* Check's own assertions write to a pipe each time, which is too slow for millions of turns. */
#define require(condition) ((condition) ? (void)0 : ck_abort_msg("not so: %s", #condition))

static int64_t all_money(const Match *match)
{
    int64_t sum = 0;
    for (Seat seat = 0; seat <= NOBODY; seat++)
        sum += match->balance[seat];
    return sum;
}

static void check_turn(Match *match)
{
    const Match before = *match;
    const Turn turn = match_turn(match, CHOICE_STRATEGY);
    const int64_t lost = turn.action == TURN_PAY_RENT ? turn.amount - turn.received : turn.amount;
    require(all_money(match) == all_money(&before) + turn.bonus - lost);
    require(lost == 0 || turn.action == TURN_BUY ||
            rules_have(match->settings->rules, RENT_CAPPED));
    require(match_is_in(&before, turn.seat));
    require(turn.die >= 1 && turn.die <= 6 && turn.square == (turn.from + turn.die) % SQUARES);
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++) {
        require(match_is_in(match, seat) ? match->balance[seat] >= 0
                                         : match_holdings(match, seat) == 0);
        require(seat == turn.seat || match->square[seat] == before.square[seat]);
        require(match_is_in(&before, seat) || match->balance[seat] == before.balance[seat]);
    }
}

TEST(money_changes_only_by_bonuses_and_purchases_and_the_bankrupt_stay_out)
{
    Random random = {.key = 1};
    for (int game = 1; game <= 500; game++) {
        const Settings settings = random_settings(&random);
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        while (match.ending == ENDING_NONE)
            check_turn(&match);
    }
}

static bool compare_with_steps(void *context, Span span, const Outcome *outcomes)
{
    const Settings *settings = context;
    for (uint64_t i = 0; i < span.count; i++) {
        Match match;
        match_start(&match, settings, span.first + i, (GivenDraws){0});
        while (match.ending == ENDING_NONE)
            match_turn(&match, CHOICE_STRATEGY);
        assert_same_outcome(outcomes[i], match_outcome(&match));
        assert_same_outcome(outcomes[i], plain_game(settings, span.first + i));
    }
    return true;
}

TEST(the_batch_single_steps_and_a_plain_version_agree_on_every_game)
{
    Random random = {.key = 2};
    for (int i = 0; i < 2000; i++) {
        Settings settings = random_settings(&random);
        const Span games = {1 + random_next(&random) % (MAX_GAMES - 4), 4};
        require(
            batch_run(&settings, games, (Workers){.threads = 1}, compare_with_steps, &settings));
    }
}

TEST(finishing_from_any_turn_leaves_the_same_position_as_stepping)
{
    Random random = {.key = 3};
    for (int i = 0; i < 2000; i++) {
        const Settings settings = random_settings(&random);
        Match slow;
        match_start(&slow, &settings, 1, (GivenDraws){0});
        for (uint32_t left = random_below(&random, 200); left > 0 && slow.ending == ENDING_NONE;
             left--)
            match_turn(&slow, CHOICE_STRATEGY);
        Match fast = slow;
        match_finish(&fast);
        while (slow.ending == ENDING_NONE)
            match_turn(&slow, CHOICE_STRATEGY);
        require(memcmp(fast.balance, slow.balance, sizeof fast.balance) == 0);
        require(memcmp(fast.square, slow.square, sizeof fast.square) == 0);
        require(memcmp(fast.owner, slow.owner, sizeof fast.owner) == 0);
        require(fast.turn == slow.turn && fast.ending == slow.ending);
    }
}

TEST(nothing_overflows_at_the_limits)
{
    Settings settings =
        flat_settings(MAX_AMOUNT, 0, "impulsive,impulsive,random,random,cautious,cautious");
    settings.balance = settings.bonus = settings.limit = MAX_AMOUNT;
    Match match;
    match_start(&match, &settings, MAX_GAMES, (GivenDraws){0});
    match_finish(&match);
    ck_assert_uint_eq(match.turn, 6000000);
    /* A million rolls of 3.5 make 175,000 laps, give or take a few hundred. */
    ck_assert_double_eq_tol((double)match.balance[0], 175e9, 1e9);
}

/* Pearson's statistic, for outcomes that should be equally likely. */
static double chi_square(const int *counts, int kinds, int total)
{
    double sum = 0;
    for (int i = 0; i < kinds; i++)
        sum += pow(counts[i] - (double)total / kinds, 2) / ((double)total / kinds);
    return sum;
}

TEST(all_orders_and_all_dice_of_a_round_are_equally_likely)
{
    enum { GAMES = 100000 };
    const Settings settings = usual_settings(7);
    int orders[24] = {0};
    int faces[6] = {0};
    int rounds[6 * 6 * 6 * 6] = {0};
    for (int game = 1; game <= GAMES; game++) {
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        int order = 0;
        int round = 0;
        for (int seat = 0; seat < 4; seat++) {
            int smaller = 0;
            for (int later = seat + 1; later < 4; later++)
                smaller += match.players[later] < match.players[seat];
            order = order * (4 - seat) + smaller;
            const int face = match_turn(&match, CHOICE_STRATEGY).die - 1;
            round = 6 * round + face;
            faces[face]++;
        }
        orders[order]++;
        rounds[round]++;
    }
    /* The 99.9th percentiles for 23, 5 and 1295 degrees of freedom. */
    ck_assert_double_lt(chi_square(orders, 24, GAMES), 49.7);
    ck_assert_double_lt(chi_square(faces, 6, 4 * GAMES), 20.5);
    ck_assert_double_lt(chi_square(rounds, 1296, GAMES), 1458);
}

TEST(a_coin_says_yes_at_its_percentage)
{
    const Settings settings = flat_settings(1, 1, "random:30,impulsive");
    int bought = 0;
    for (int game = 1; game <= 100000; game++) {
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        bought += match_turn(&match, CHOICE_STRATEGY).action == TURN_BUY;
    }
    ck_assert_double_eq_tol(bought, 30000, 4 * sqrt(100000 * 0.3 * 0.7));
}

TEST(a_seat_gets_the_same_dice_whatever_anyone_decides)
{
    Settings lavish = flat_settings(100, 120, "impulsive,impulsive,impulsive,random");
    Settings idle = flat_settings(100, 0, "random:0,demanding,random,cautious");
    uint8_t dice[1001][4];
    Match match = scripted(&idle, "", "");
    while (match.ending == ENDING_NONE) {
        const Turn turn = match_turn(&match, CHOICE_STRATEGY);
        dice[turn.round][turn.seat] = turn.die;
    }
    for (match = scripted(&lavish, "", ""); match.ending == ENDING_NONE;) {
        const Turn turn = match_turn(&match, CHOICE_STRATEGY);
        ck_assert_int_eq(turn.die, dice[turn.round][turn.seat]);
    }
    ck_assert_uint_ne(match.in, 15);
}
