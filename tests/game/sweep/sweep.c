/* Sweeps, and what they conclude. */
#include <math.h>
#include <stdlib.h>

#include "game/sweep/best.h"
#include "game/sweep/null_sweep.h"
#include "support/run.h"
#include "support/test.h"

static const char *const SWEEPS[][2] = {
    {"cautious=20:60:20", "--players impulsive,demanding,cautious:60,random"},
    {"exigente=0:70:35", "--players impulsive,demanding:70,cautious,random"},
    {"random=0:99:45", "--players impulsive,demanding,cautious,random:90"},
    {"balance=1:401:200", "--balance 401"},
    {"bonus=0:20:10", "--bonus 20"},
    {"saldo=100:500:200", "--balance 500"},
    {"BÔNUS=0:20:10", "--bonus 20"},
    {"rodadas=10:30:10", "--rounds 30"},
    {"3.saldo=100:500:200", "--balance 300,300,500,300"},
    {"investor=20:40:10 --players investor,random", "--players investor:40,random"},
    {"apressado=1:5:2 --players early,random", "--players early:5,random"},
    {"b.cautious=0:20:10 --players a=cautious,b=thrifty+cautious",
     "--players a=cautious,b=thrifty+cautious:20"},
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
    const char *same =
        run_ok("banco sweep --vary demanding=1:17:4 --games 2000 --seed 2 | tr '\\n' ' '");
    assert_contains(same, "The best for demanding is rent above 1,");
    assert_contains(same, "About as good: 5–17.");
    assert_contains(run_ok("banco sweep --vary cautious=0:400:200 --games 2000 --seed 2"),
                    "Every other value");
    assert_contains(run_ok("banco sweep --vary rules --games 9000 --seed 2 --board sertao"),
                    "the most wins go to cautious");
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
    assert_contains(text, "As given, it is impulsive. With order=fixed the winner is random:90.");
    /* Each of these two wins 3 of the 10 games. */
    assert_contains(run_ok("banco sweep --vary rules --games 10 --seed 5 | tr '\\n' ' '"),
                    "With start=outside there is a tie: cautious, random.");
}

/* Player 1 wins 7 games in one cell and none in the other, which chance does 2 times in 2^7, or
 * 1.56%. The 3 pairs of three cells stay under 5%, and the 6 pairs of four do not. */
TEST(the_more_cells_a_sweep_has_the_more_evidence_it_needs)
{
    SweepCell cells[4] = {{.tally.wins = {0, 7}, .winners = (Player[7]){1, 1, 1, 1, 1, 1, 1}},
                          {.tally.wins = {7, 0}, .winners = (Player[7]){0}}};
    Sweep sweep = {.games = 7, .paired = 7, .cells = cells, .complete = 3};
    ck_assert(sweep_tells_apart(&sweep, 1, 0, 1));
    sweep.complete = 4;
    ck_assert(!sweep_tells_apart(&sweep, 1, 0, 1));
}

/* Sharing the risk only among the comparisons with the best would raise about 140 alarms. */
TEST(equal_values_are_called_different_in_at_most_one_sweep_in_twenty)
{
    const NullSweeps result = null_sweeps(11, 1000, 1000);
    ck_assert_uint_le(result.alarms, 50);
    ck_assert_uint_ge(result.naive_alarms, 100);
}

#define GRID "banco sweep --vary cautious=0:400:200 --vary bonus=50:100:50 --games 900 --seed 2"

TEST_LOOP(a_cell_of_a_grid_is_the_batch_with_both_values, 6)
{
    const int reserve = _i / 2 * 200, bonus = 50 + _i % 2 * 50;
    json_t *row =
        json_array_get(json_object_get(run_json(GRID " --format json"), "rows"), (size_t)_i);
    ck_assert(
        json_equal(json_object_get(row, "values"), test_keep(json_pack("[i,i]", reserve, bonus))));
    json_object_del(row, "values");
    ck_assert(
        json_equal(row, run_json("banco batch --players impulsive,demanding,cautious:%d,random "
                                 "--bonus %d --games 900 --seed 2 --format json",
                                 reserve, bonus)));
    assert_contains(run_ok(GRID " --format csv | cut -d, -f1,2,12"),
                    line_format("\n%d,cautious:%d,%d\n", reserve, reserve, bonus).text);
}

TEST(the_best_and_the_fairest_cell_follow_from_the_rows)
{
    const json_t *grid = run_json(GRID " --format json");
    const json_t *rows = json_object_get(grid, "rows");
    const json_t *best = NULL, *fairest = NULL;
    double most = 0, smallest_gap = 100;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        double shares[4], low = 100, high = 0;
        for (size_t p = 0; p < COUNT_OF(shares); p++) {
            shares[p] =
                number_in(json_array_get(json_object_get(row, "players"), p), "win_percent");
            low = fmin(low, shares[p]);
            high = fmax(high, shares[p]);
        }
        best = shares[2] > most ? row : best;
        fairest = high - low < smallest_gap ? row : fairest;
        most = fmax(most, shares[2]);
        smallest_gap = fmin(smallest_gap, high - low);
    }
    ck_assert(json_equal(
        json_object_get(json_array_get(json_object_get(grid, "best_values"), 0), "values"),
        json_object_get(best, "values")));
    const json_t *named = json_object_get(grid, "fairest");
    ck_assert(json_equal(json_object_get(named, "values"), json_object_get(fairest, "values")));
    ck_assert_double_eq_tol(number_in(named, "gap_percent"), smallest_gap, 1e-3);
}

/* Twins are level when they start level. */
TEST(the_fairest_handicap_between_twins_is_none)
{
    const char *twins =
        "banco sweep --players a=impulsive,b=impulsive --vary b.balance=100:500:100 "
        "--games 3000 --seed 1";
    assert_contains(run_ok("%s", twins), "The fairest is balance 300 (b),");
    ck_assert_str_eq(string_in(run_json("%s --format json", twins), "vary"), "b.balance");
    assert_contains(run_ok("%s --format svg", twins), ">fairest: 300<");
}

/* As above, the thresholds from 1 to 17 play the same games. */
TEST(a_grid_marks_its_best_cell_and_those_about_as_good)
{
    const char *grid = "banco sweep --vary demanding=1:17:8 --vary demanding.saldo=100:900:800 "
                       "--games 900 --seed 2";
    const char *text = run_ok("%s | tr -d '.0-9 '", grid);
    assert_contains(text, "\n*\n~\n~\n*best~aboutasgood\n");
    assert_contains(run_ok("%s --format svg", grid), "is rent above 1 with balance 900");
}

#define POSITION                                                                                   \
    "echo '{\"round\": 30, \"players\": [{\"name\": \"cautious\", \"balance\": 100, \"square\": "  \
    "1},"                                                                                          \
    "{\"name\": \"random\", \"balance\": 100, \"square\": 1}]}' | banco sweep --position - "

TEST(those_who_are_out_of_a_position_do_not_count_for_fairness)
{
    const json_t *sweep =
        run_json(POSITION "--vary bonus=100:100:1 --games 500 --seed 1 --format json");
    const json_t *players =
        json_object_get(json_array_get(json_object_get(sweep, "rows"), 0), "players");
    ck_assert_double_eq_tol(number_in(json_object_get(sweep, "fairest"), "gap_percent"),
                            fabs(2 * number_in(json_array_get(players, 2), "win_percent") - 100),
                            1e-3);
    ck_assert_uint_eq(json_array_size(json_object_get(sweep, "best_values")), 2);
}

static const char *const REFUSED[][2] = {
    {"banco sweep --vary bonus=0:1:1 --vary rules --vary balance=1:2:1", "this is a third"},
    {"banco sweep --vary cautious=0:1:1 --vary 3.cauteloso=2:3:1", "cautious is given twice"},
    {"banco sweep --vary bonus=0:100:1 --vary balance=1:100:1", "10100 cells"},
    {"banco sweep --vary bonus=9:1:1", "from 9 to"},
    {"banco sweep --vary sald=1:2:1", "saldo"},
    {"banco sweep --vary plan=1:2:1", "no single number"},
    {"banco sweep --vary 1.bonus=1:2:1", "the same for every player"},
    {"banco sweep --vary nobody.cautious=1:2:1", "no player is called 'nobody'"},
    {"banco sweep --vary random.cautious=1:2:1", "random has no condition cautious"},
    {"banco sweep --vary cautious=1:2:1 --players cautious,cautious", "as in 2.cautious"},
    {"banco sweep --vary thrifty=1:2:1", "add one with --players"},
    {"banco sweep --vary balance=1:2:1 --balance 1,2,3,4", "PLAYER.balance"},
    {POSITION "--vary balance=1:2:1", "cannot go with --position"},
    {POSITION "--vary rounds=10:50:10", "cannot be played with limit 10"},
};

TEST_EACH(a_sweep_that_makes_no_sense_is_refused, REFUSED)
{
    assert_refused(run("%s", REFUSED[_i][0]), 2, REFUSED[_i][1]);
}

/* The cells differ in 2 of the 10 games whose winners are kept, so in about 200 of all 1000. Chance
 * splits those 114 to 86 or worse 5.6% of the time, and 115 to 85 or worse 4.0%. */
TEST(the_kept_winners_stand_for_all_the_games)
{
    SweepCell cells[] = {{.tally.wins = {872, 128}, .winners = (Player[10]){1, 0}},
                         {.tally.wins = {900, 100}, .winners = (Player[10]){0, 1}}};
    const Sweep sweep = {.games = 1000, .paired = 10, .cells = cells, .complete = 2};
    ck_assert(!sweep_tells_apart(&sweep, 1, 0, 1));
    cells[0].tally = (Tally){.wins = {870, 130}};
    ck_assert(sweep_tells_apart(&sweep, 1, 0, 1));
    ck_assert(sweep_tells_apart(&sweep, 1, 1, 0));
}

TEST(a_full_stop_in_a_name_does_not_end_the_title_of_a_picture)
{
    run_ok("echo 'return true' > v1.2.lua");
    assert_contains(run_ok("banco sweep --vary rules --players script:v1.2.lua,cautious:9999 "
                           "--board beaches --games 200 --seed 1 --format svg"),
                    "the most wins go to v1.2.</title>");
}

TEST(a_players_own_balance_holds_beside_that_of_everyone)
{
    const json_t *grid = run_json("banco sweep --vary 1.balance=500:500:1 --vary balance=100:100:1 "
                                  "--games 50 --seed 2 --format json");
    json_t *row = json_array_get(json_object_get(grid, "rows"), 0);
    json_object_del(row, "values");
    ck_assert(json_equal(
        row, run_json("banco batch --balance 500,100,100,100 --games 50 --seed 2 --format json")));
}
