/* Sweeps, and what they conclude. */
#include <math.h>
#include <stdlib.h>

#include "game/study/sweep.h"
#include "support/run.h"
#include "support/test.h"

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

/* Player 1 wins 7 games in one row and none in the other, which chance does 2 times in 2^7, or
 * 1.56%. Three such comparisons stay under 5%, and four do not. */
TEST(the_more_rows_a_sweep_has_the_more_evidence_it_needs)
{
    SweepRow rows[5] = {{.tally.wins = {0, 7}, .winners = (Player[7]){1, 1, 1, 1, 1, 1, 1}},
                        {.tally.wins = {7, 0}, .winners = (Player[7]){0}}};
    Sweep sweep = {.games = 7, .paired = 7, .rows = rows, .complete = 4};
    ck_assert(sweep_tells_apart(&sweep, 1, 0, 1));
    sweep.complete = 5;
    ck_assert(!sweep_tells_apart(&sweep, 1, 0, 1));
}

/* The rows differ in 2 of the 10 games whose winners are kept, so in about 200 of all 1000. Chance
 * splits those 114 to 86 or worse 5.6% of the time, and 115 to 85 or worse 4.0%. */
TEST(the_kept_winners_stand_for_all_the_games)
{
    SweepRow rows[] = {{.tally.wins = {872, 128}, .winners = (Player[10]){1, 0}},
                       {.tally.wins = {900, 100}, .winners = (Player[10]){0, 1}}};
    const Sweep sweep = {.games = 1000, .paired = 10, .rows = rows, .complete = 2};
    ck_assert(!sweep_tells_apart(&sweep, 1, 0, 1));
    rows[0].tally = (Tally){.wins = {870, 130}};
    ck_assert(sweep_tells_apart(&sweep, 1, 0, 1));
    ck_assert(sweep_tells_apart(&sweep, 1, 1, 0));
}
