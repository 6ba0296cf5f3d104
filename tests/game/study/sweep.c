/* Sweeps, and what they conclude. */
#include <math.h>
#include <stdlib.h>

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
