/* The accounts of a batch, and what buying a square is worth. */
#include "game/batch/why/accounts.h"

#include <math.h>

#include "base/memory.h"
#include "game/batch/squares/worth.h"
#include "game/batch/why/report.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

static bool go_on(void *context, Span span, const Outcome *outcomes)
{
    (void)context;
    (void)span;
    (void)outcomes;
    return true;
}

static const Accounts *accounts_of(const Settings *settings, uint64_t games)
{
    Accounts *accounts = test_keep(memory_new(1, sizeof *accounts));
    ck_assert(accounts_run(settings, (Span){1, games}, (Workers){2, NULL}, accounts, go_on, NULL));
    return accounts;
}

static double net_of(const double items[ITEM_COUNT])
{
    return items[ITEM_BONUSES] + items[ITEM_RENT_RECEIVED] - items[ITEM_SPENT] -
           items[ITEM_RENT_PAID];
}

TEST_LOOP(the_accounts_add_up_to_the_last_balances, 40)
{
    enum { GAMES = 5 };
    Random random = {.key = (uint64_t)_i};
    const Settings settings = random_settings(&random);
    const Accounts *accounts = accounts_of(&settings, GAMES);
    int64_t gains[MAX_PLAYERS] = {0};
    uint64_t outs[MAX_PLAYERS] = {0};
    for (uint64_t game = 1; game <= GAMES; game++) {
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        match_finish(&match);
        for (Seat seat = 0; seat < settings.lineup.count; seat++) {
            const Player player = match.players[seat];
            gains[player] += match.balance[seat] - settings_balance(&settings, player);
            outs[player] += !match_is_in(&match, seat);
        }
    }
    for (Player player = 0; player < settings.lineup.count; player++) {
        ck_assert_double_eq(net_of(accounts->of[player].sums[PERIOD_WHOLE]), (double)gains[player]);
        ck_assert_uint_eq(accounts->of[player].bankruptcies.total, outs[player]);
    }
}

TEST(the_opening_is_the_whole_of_a_game_that_ends_with_it)
{
    Settings settings = usual_settings(2);
    const Accounts *full = accounts_of(&settings, 300);
    settings.limit = OPENING_ROUNDS;
    const Accounts *cut = accounts_of(&settings, 300);
    for (Player player = 0; player < 4; player++) {
        for (Item item = 0; item < ITEM_COUNT; item++)
            ck_assert_double_eq(accounts_mean(full, player, PERIOD_OPENING, item),
                                accounts_mean(cut, player, PERIOD_WHOLE, item));
        ck_assert_double_eq(accounts_out_by(full, player, OPENING_ROUNDS),
                            accounts_out_by(cut, player, MAX_LIMIT));
    }
}

TEST(one_who_never_buys_can_only_go_bankrupt_to_the_other)
{
    const Settings settings = flat_settings(10, 1000000, "impulsive,early:0");
    const Accounts *accounts = accounts_of(&settings, 50);
    ck_assert_uint_eq(accounts->of[1].bankrupt_to[0], 50);
    ck_assert_int_eq(accounts_main_creditor(accounts, 1), 0);
    ck_assert_int_eq(accounts_main_creditor(accounts, 0), NOBODY);
    ck_assert(isnan(accounts_return(accounts, 1)));
}

static const Worths *worths_of(const Settings *settings, uint64_t games)
{
    Worths *worths = test_keep(memory_new(1, sizeof *worths));
    worth_run(settings, (Span){1, games}, (Workers){2, NULL}, NO_PROGRESS, worths);
    return worths;
}

/* In one round against a player who never buys, the first player wins the tie by passing, and by
 * buying only if the other lands there too. So buying is worth 1/6 − 1 to it. The second wins by
 * passing, and loses the tie by buying too. */
TEST(the_worth_of_a_square_is_the_one_worked_out_by_hand)
{
    Settings settings = flat_settings(50, 100, "impulsive,early:0");
    settings.limit = 1;
    const Worths *worths = worths_of(&settings, 6000);
    const Worth *first = &worths->of[3][0];
    ck_assert_double_eq_tol(worth_points(first), -100 * 5.0 / 6, 2 * worth_margin(first));
    ck_assert_double_eq_tol(worth_margin(first), 196 * sqrt(5.0 / 36 / (double)first->offers), 0.3);
    ck_assert_int_eq(first->taken, first->offers);
    ck_assert_double_eq(worth_points(&worths->of[3][1]), -100);
    ck_assert_int_eq(worths->of[3][1].taken, 0);
    ck_assert(isnan(worth_points(&worths->of[10][EVERYONE])));
}

static void note_done(void *context, uint64_t done, uint64_t total)
{
    ck_assert_uint_le(done, total);
    *(uint64_t *)context = done;
}

/* The panel resumes after the games that were reported. */
TEST(worths_that_are_resumed_report_only_the_games_that_they_add)
{
    Settings settings = usual_settings(0);
    settings.limit = 12;
    Worths worths = {.games = 100};
    uint64_t done = 0;
    worth_run(&settings, (Span){101, 50}, (Workers){0},
              (Progress){.listen = note_done, .context = &done}, &worths);
    ck_assert_uint_eq(done, 50);
    ck_assert_uint_eq(worths.games, 150);
}

TEST(the_margin_of_a_worth_holds_the_truth_19_times_in_20)
{
    Settings settings = usual_settings(0);
    settings.limit = 12;
    const Worths *truth = worths_of(&settings, 30000);
    int misses = 0;
    for (settings.seed = 1; settings.seed <= 30; settings.seed++) {
        const Worths *sample = worths_of(&settings, 500);
        for (int square = 0; square < SQUARES; square++) {
            const Worth *worth = &sample->of[square][EVERYONE];
            misses += fabs(worth_points(worth) - worth_points(&truth->of[square][EVERYONE])) >
                      worth_margin(worth);
        }
    }
    /* 30 of the 600 are due, give or take 5. */
    ck_assert_int_ge(misses, 12);
    ck_assert_int_le(misses, 48);
}

/* The winner also earns less rent, and that is no reason. */
TEST(paying_less_rent_is_a_reason_to_win)
{
    BatchResults *results = test_keep(memory_new(1, sizeof *results));
    *results = (BatchResults){.settings.limit = 1000,
                              .roster.count = 2,
                              .accounts.tally = {.games = 100, .wins = {90, 10}}};
    for (Player player = 0; player < 2; player++) {
        double *sums = results->accounts.of[player].sums[PERIOD_OPENING];
        sums[ITEM_RENT_PAID] = sums[ITEM_RENT_RECEIVED] = player == 0 ? 2000 : 5000;
    }
    ck_assert_str_eq(
        reasons_sentences(results, " ").text,
        "It pays the least rent: by round 30 it has paid 20, against 50 for the others.");
}
