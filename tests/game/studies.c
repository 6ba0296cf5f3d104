/* Rewinding, surveys, win chances, sweeps and the check of a solution. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/alarms.h"
#include "game/fixture.h"
#include "game/study/chances.h"
#include "game/study/history.h"
#include "game/study/square_stats.h"
#include "game/study/summary.h"
#include "game/study/verify.h"
#include "support/run.h"
#include "support/test.h"

static const Workers ALONE = {.threads = 1};

static void wind(History *history, uint64_t turn)
{
    while (history->now.match.turn != turn && history_approach(history, turn)) {
    }
}

TEST(a_turn_is_the_same_however_it_is_reached)
{
    Random random = {.key = 4};
    for (int i = 0; i < 60; i++) {
        const Settings settings = random_settings(&random);
        const Match start = scripted(&settings, "6152", "yn");
        History history;
        history_start(&history, &start);
        for (int jump = 0; jump < 10; jump++) {
            const uint32_t target = random_below(&random, jump % 2 ? 3000 : 100);
            wind(&history, target);
            Match direct = start;
            uint32_t landings = 0;
            while (direct.turn < target && direct.ending == ENDING_NONE)
                landings += match_turn(&direct, CHOICE_STRATEGY).square == 5;
            ck_assert_uint_eq(history.now.match.turn, direct.turn);
            ck_assert_mem_eq(history.now.match.balance, direct.balance, sizeof direct.balance);
            ck_assert_uint_eq(history.now.landings[5], landings);
        }
        history_free(&history);
    }
}

TEST(the_longest_match_keeps_a_few_megabytes)
{
    Settings settings = flat_settings(1, 0, "random,random,random,random,random,random");
    settings.limit = MAX_LIMIT;
    const Match start = scripted(&settings, "", "");
    History history;
    history_start(&history, &start);
    wind(&history, UINT64_MAX);
    ck_assert_uint_eq(history.now.match.turn, 6000000);
    ck_assert_uint_lt(history.checkpoint_count * sizeof(MatchSnapshot), 5 << 20);
    history_free(&history);
}

TEST(deciding_otherwise_keeps_the_dice_and_forgets_what_followed)
{
    const Settings settings = flat_settings(10, 1, "human,random:0");
    const Match start = scripted(&settings, "", "");
    History history;
    history_start(&history, &start);
    wind(&history, 100);
    ck_assert(history.now.match.turn == 0 && history_question(&history).blocks);
    history_decide(&history, CHOICE_BUY);
    wind(&history, 100);
    const int32_t second_offer = history_question(&history).turn.square;
    history_decide(&history, CHOICE_BUY);
    ck_assert_int_eq(history.now.match.balance[0] - history.now.earned[history.now.match.square[1]],
                     280);

    wind(&history, 0);
    ck_assert(history_question(&history).before == CHOICE_BUY &&
              !history_question(&history).blocks);
    history_decide(&history, CHOICE_PASS);
    wind(&history, 100);
    ck_assert(history.now.match.turn == 2 && history_question(&history).blocks);
    ck_assert_int_eq(history_question(&history).turn.square, second_offer);
    ck_assert_int_eq(history.now.match.balance[0], 300);
    history_free(&history);
}

TEST(a_summary_keeps_the_first_games_and_the_extremes)
{
    enum { GAMES = 5000 };
    BatchSummary *summary = test_keep(memory_new(1, sizeof *summary));
    /* 7919 is prime, so the lengths are 1 to 5000, each once. */
    for (uint32_t game = 1; game <= GAMES; game++) {
        const uint32_t length = game * 7919 % GAMES + 1;
        summary_add(summary, (Span){game, 1}, &(Outcome){.rounds = length, .turns = length});
    }
    PlayedGame games[MOST_KEPT];
    const size_t count = summary_games(summary, games);
    int extreme = 0;
    for (size_t i = 0; i < count; i++)
        extreme += games[i].outcome.turns <= 100 || games[i].outcome.turns > GAMES - 100;
    ck_assert_uint_eq(count, MOST_KEPT);
    ck_assert_int_eq(extreme, 200);
    ck_assert_double_eq_tol(lengths_median(&summary->rounds), 2500, 25);
}

static void add_square_stats(void *total, const SquareStats *part)
{
    square_stats_merge(total, part);
}

TEST(square_stats_are_what_the_traces_add_up_to)
{
    const Settings settings = usual_settings(6);
    SquareStats square_stats = {0};
    square_stats_run(&settings, (Span){1, 5}, ALONE, add_square_stats, &square_stats);
    const SquareStat *natal = &square_stats.squares[9];
    const char *counts =
        run_ok("for game in 1 2 3 4 5; do banco trace --seed 6 --game $game; done >all; "
               "grep -c 'buys Natal' all; grep -c 'in rent to .* for Natal' all");
    char *rest;
    ck_assert_int_eq(natal->purchases, strtol(counts, &rest, 10));
    ck_assert_int_eq(natal->earned, 56 * strtol(rest, NULL, 10));
    ck_assert_uint_gt(natal->earned, 0);
}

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
        match_start(&match, &settings, game, (Script){0});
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
 * on it: a chance of exactly one in six, whatever the script holds. */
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
}

static const char *const SWEEPS[][2] = {
    {"cautious=20:60:20", "--players impulsive,demanding,cautious:60,random"},
    {"exigente=0:70:35", "--players impulsive,demanding:70,cautious,random"},
    {"random=0:99:45", "--players impulsive,demanding,cautious,random:90"},
    {"balance=1:401:200", "--balance 401"},
    {"bonus=0:20:10", "--bonus 20"},
    {"rounds=10:30:10", "--rounds 30"},
    {"rules", "--rule bonus-paid=after"},
};

TEST_EACH(a_row_of_a_sweep_is_the_batch_with_that_value, SWEEPS)
{
    const json_t *sweep =
        run_json("banco sweep --vary %s --games 500 --seed 2 --format json", SWEEPS[_i][0]);
    json_t *row = json_array_get(json_object_get(sweep, "rows"), 2);
    ck_assert_int_eq(json_object_del(row, "value"), 0);
    ck_assert(json_equal(
        row, run_json("banco batch %s --games 500 --seed 2 --format json", SWEEPS[_i][1])));
}

/* No rent is from 1 to 17, so those thresholds play the very same games. */
TEST(a_sweep_names_the_best_value_and_its_equals)
{
    const char *same = run_ok("banco sweep --vary demanding=1:17:4 --games 2000 --seed 2");
    assert_contains(same, "The best for demanding is rent above 1,");
    assert_contains(same, "5 – 17.");
    assert_contains(run_ok("banco sweep --vary cautious=0:400:200 --games 2000 --seed 2"),
                    "Every other value");
    assert_contains(run_ok("banco sweep --vary rules --games 9000 --seed 2 --board sertao"),
                    "No reading changes who wins most: cautious");
    assert_contains(run_ok("banco sweep --vary rules --games 5000 --seed 2 --players "
                           "impulsive,demanding:30,random --board beaches --format csv"),
                    "value,player,wins,games,win_percent,low,high,timeouts,mean_rounds,mean_turns,"
                    "seed\nbaseline,impulsive,");
}

/* On beaches it pays to buy everything, but moving first is worth more than the odd pass costs. */
TEST(a_sweep_says_which_reading_changes_the_winner)
{
    const char *text = run_ok("banco sweep --vary rules --games 20000 --seed 2 --board beaches "
                              "--players random:90,impulsive | tr '\\n' ' '");
    assert_contains(text, "at the baseline it is impulsive. Under order=fixed it is random:90.");
    /* Each of these two wins 3 of the 10 games. */
    assert_contains(run_ok("banco sweep --vary rules --games 10 --seed 5 | tr '\\n' ' '"),
                    "Under start=outside there is a tie: cautious, random.");
}

/* At 1 in 100, more than 20 of 1000 would come about once in a thousand times. */
TEST(a_correct_program_is_rarely_called_wrong)
{
    const Settings settings = usual_settings(12);
    ck_assert_int_le(count_false_alarms(&settings, 50000, 300, 1000), 20);
    ck_assert_int_le(count_false_alarms(&settings, 50000, 3, 1000), 20);
}

/* The figures are those of the table in figures.c. */
static const struct {
    const char *figures;
    int status;
    const char *says;
} CLAIMS[] = {
    {"--timeouts 28 --mean-rounds 141,2 --wins 27%,36%,15%,21%", 0, "Plausible is not proof"},
    {"--games 1000000000000 --timeouts 9.3% --wins '27,1;36,2;15,4;21,4'", 0, "Yes"},
    {"--timeouts 40 --mean-rounds 95", 3, "So many timeouts"},
    {"--mean-rounds 141 --mean-turns 240 --format json", 3, "\"conflicts\": [\"turns\"]"},
    {"--board rivers --mean-turns 1,790", 3, "thousands mark"},
    {"--timeouts 0", 3, "too low"},
    /* 108 of 300 is 36.00% and 109 is 36.33%. */
    {"--wins 27.0,36.2,15.3,21.3", 0, "36.2% of 300 is not a whole number of games"},
    {"--wins 25.0,34.0,14.0,19.0", 3, "add up to 92%"},
    {"--games 3000 --wins 34.7,37.2,12.6,15.5 --format json", 3, "\"fits\": [\"order=fixed\"]"},
    {"--games 3000 --mean-turns 141 --format json", 3, "\"slips\": [\"rounds-as-turns\"]"},
    {"--games 3000 --mean-rounds 334", 3, "given as rounds counts turns"},
};

TEST_EACH(verify_gives_its_verdict_and_what_would_fit, CLAIMS)
{
    const Run result = run("banco verify --seed 3 %s", CLAIMS[_i].figures);
    ck_assert_int_eq(result.status, CLAIMS[_i].status);
    assert_contains(result.out, CLAIMS[_i].says);
}

TEST(a_true_share_is_whole_games_however_it_is_rounded_or_cut)
{
    static const uint64_t games[] = {1, 7, 300, 3000};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (uint64_t wins = 0; wins <= games[i]; wins++) {
            const uint64_t cut = 10000 * wins / games[i];
            const uint64_t rounded = (20000 * wins + games[i]) / (2 * games[i]);
            Claim claim = {.games = games[i]};
            claim.figures[MEASURE_WINS] = (PrintedFigure){true, true, (double)cut / 100, 2};
            claim.figures[MEASURE_TIMEOUTS] = (PrintedFigure){true, true, (double)rounded / 100, 2};
            ck_assert(!claim_splits_a_game(&claim, MEASURE_WINS));
            ck_assert(!claim_splits_a_game(&claim, MEASURE_TIMEOUTS));
        }
    }
}
