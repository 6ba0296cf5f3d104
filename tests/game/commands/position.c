/* --position and --balance, run as a user would. */
#include "support/run.h"
#include "support/test.h"

#define CAUTIOUS "{\"name\": \"cautious\", \"balance\": 120, \"square\": 7, \"owns\": [3, 9]}"
#define IMPULSIVE "{\"name\": \"impulsive\", \"balance\": 40, \"square\": 18, \"owns\": []}"

static const char POSITION[] = "{\"format\": 1, \"round\": 12, \"next\": \"impulsive\",\n"
                               " \"players\": [\n" CAUTIOUS ",\n" IMPULSIVE "]}\n";

TEST(a_trace_goes_on_from_the_position)
{
    write_file("p.json", POSITION);
    /* Two players have had 11 rounds, and cautious its turn of the 12th. */
    const char *trace = run_ok("banco trace --seed 1 --position p.json --dice 5,2");
    assert_contains(trace, "from a position in round 12");
    assert_contains(trace, "Play starts in round 12, with impulsive to move.");
    assert_contains(trace, "Round 12\n  24  impulsive rolls 5, gets 100 for the lap and lands on "
                           "Macapá. impulsive pays");
    assert_contains(trace, "Round 13\n  25  cautious rolls 2");
    assert_contains(trace, "cautious already owns");
    assert_lacks(trace, "demanding");
}

TEST(names_may_be_portuguese_and_the_round_and_next_have_defaults)
{
    write_file("p.json",
               "{\"players\": [{\"name\": \"Aleatório\", \"balance\": 5.0, \"square\": 1},"
               "{\"name\": \"exigente\", \"balance\": 9, \"square\": 2}]}");
    const json_t *turn =
        run_json("banco trace --seed 1 --position p.json --format jsonl | sed -n 2p");
    ck_assert_str_eq(string_in(turn, "player"), "random");
    ck_assert_double_eq(number_in(turn, "turn"), 1);
    ck_assert_double_eq(number_in(turn, "balance"), 5);
}

static const struct {
    const char *edit, *complaint;
} FAULTS[] = {
    {"s/\\[\\]/[9]/",
     "p.json:4: players[2].owns[1]: square 9 has two owners, cautious and impulsive"},
    {"s/3, 9/3, 3/", "p.json:3: players[1].owns[2]: square 3 is listed twice"},
    {"s/40/-40/", "p.json:4: players[2]: impulsive is still in, with a negative balance of -40"},
    {"s/40/40.5/", "p.json:4: players[2].balance: expected a whole number"},
    {"s/18/21/", "p.json:4: players[2].square: expected a whole number from 1 to 20"},
    {"s/18/0/", "players[2].square: expected a whole number from 1 to 20"},
    {"s/\"balance\": 40, //", "p.json:4: players[2].balance: missing"},
    {"s/owns/own/", "p.json:3: players[1].own: unknown field; did you mean 'owns'?"},
    {"s/cautious/impulsive/", "p.json:4: players[2].name: impulsive is listed twice"},
    {"s/cautious/Ana/", "'Ana' is none of the --players, who are impulsive, demanding"},
    {"1s/impulsive/random/", "p.json:1: next: random is out, and so cannot move next"},
    {"1s/12/1001/", "p.json:1: round: the game would have ended by then, after round 1000"},
    {"1s/12/12, \"turns_played\": 3/", "the turns played, 3, do not fit round 12"},
    {"3d", "p.json:2: players: at least two players must still be in"},
    {"s/120/0, \"out\": true/",
     "p.json:3: players[1]: cautious is out, and so cannot own square 3"},
    {"s/120/120, \"out\": true/", "cautious is out, yet has a balance of 120"},
    {"1s/1,/2,/", "p.json:1: format: the file has format 2, from a newer banco"},
    {"1s/1,/1, \"round\": 1,/", "p.json:1: a field is given twice"},
    {"3s/,$//", "p.json:4: this is not valid JSON"},
    {"4d", "the file is cut short"},
    {"d", "p.json: the file is empty"},
};

TEST_EACH(an_impossible_position_is_refused_by_name, FAULTS)
{
    write_file("good.json", POSITION);
    run_ok("sed '%s' good.json >p.json", FAULTS[_i].edit);
    assert_refused(run("banco trace --position p.json"), 1, FAULTS[_i].complaint);
}

TEST(a_position_is_never_ignored)
{
    write_file("p.json", POSITION);
    assert_refused(run("banco verify --position p.json"), 2, "verify has no option '--position'");
    assert_refused(run("banco trace --position p.json --balance 300"), 2,
                   "cannot be used together");
}

TEST(a_handicap_follows_the_order_of_the_players)
{
    /* Nothing can be bought and no lap ends, so the richest at the start wins every game. */
    const json_t *batch = run_json("banco batch --seed 1 --random-board 900,1 --rounds 1 --balance "
                                   "300,100,500,200 --format json");
    const json_t *cautious = json_array_get(json_object_get(batch, "players"), 2);
    ck_assert_double_eq(number_in(cautious, "wins"), 300);
    const char *trace = run_ok("banco trace --rule order=fixed --balance 300,100,500,200");
    assert_contains(trace, "balances 300/100/500/200");
    assert_contains(trace, "impulsive with 300, demanding with 100, cautious with 500");
    ck_assert_str_eq(run_ok("banco batch --seed 1 --balance 70,70,70,70"),
                     run_ok("banco batch --seed 1 --balance 70"));
    assert_refused(run("banco batch --balance 300,100"), 2, "2 amounts for 4 players");
    assert_refused(run("banco batch --balance 300,,1,1"), 2, "--balance: '' is not");
}
