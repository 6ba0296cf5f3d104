/* The trace command, run as a user would. */
#include "support/run.h"
#include "support/test.h"

#define SCRIPT "--seed 1 --rule order=fixed --dice 4,4,6,2,6,6,6,6,5,1,6 --coins y,n"

TEST(the_trace_gives_each_turn_as_data)
{
    const char *trace = run_ok("banco trace " SCRIPT " --format jsonl");
    assert_contains(
        trace, "{\"event\": \"start\", \"format\": 1, \"seed\": \"1\", \"game\": 1, \"order\": "
               "[\"impulsive\", \"demanding\", \"cautious\", \"random\"]");
    assert_contains(
        trace,
        "{\"event\": \"turn\", \"turn\": 1, \"round\": 1, \"player\": \"impulsive\", \"die\": 4, "
        "\"square\": 5, \"bonus\": 0, \"action\": \"buy\", \"amount\": 100, \"balance\": 200, "
        "\"bankrupt\": false}");
    assert_contains(
        trace, "\"action\": \"rent\", \"owner\": \"impulsive\", \"amount\": 40, \"balance\": 260");
}

TEST(the_trace_gives_each_reason_with_its_numbers)
{
    const char *trace = run_ok("banco trace " SCRIPT);
    assert_contains(trace, "order=fixed · 11 rolls given · 2 coins given");
    assert_contains(trace, "impulsive buys Teresina for 100: it buys whatever it can pay for");
    assert_contains(trace, "demanding pays 40 in rent to impulsive for Teresina");
    assert_contains(trace, "cautious buys Maceió for 120: it has 180 left, and wants only 80");
    assert_contains(trace,
                    "random buys Macapá for 75: it buys 50% of the time, and the coin said yes");
    assert_contains(trace, "cautious passes on Vitória: it would have 0 left, and wants 80");
}

/* Demanding goes bankrupt in round 31, random in 42 and cautious in 105. */
TEST(the_end_ranks_the_players)
{
    assert_contains(run_ok("banco trace --seed 3 --format jsonl | tail -1"),
                    "\"ranking\": [\"impulsive\", \"cautious\", \"random\", \"demanding\"]");
    assert_contains(run_ok("banco trace --seed 3 --rounds 1 --balance 2000,4000,1000,3000 "
                           "--format jsonl | tail -1"),
                    "\"ranking\": [\"demanding\", \"random\", \"impulsive\", \"cautious\"]");
}

TEST(a_game_of_the_trace_is_that_game_of_the_batch)
{
    const json_t *end = run_json("banco trace --seed 8 --game 277 --format jsonl | tail -n 1");
    const Line row = line_format("\n277,%s,%.0f,%.0f,%s,8,", string_in(end, "winner"),
                                 number_in(end, "rounds"), number_in(end, "turns"),
                                 json_is_true(json_object_get(end, "timeout")) ? "true" : "false");
    assert_contains(run_ok("banco batch --seed 8 --format csv"), row.text);
}

TEST(the_turn_that_uses_the_last_given_die_or_coin_is_marked)
{
    /* Only random tosses, and it moves fourth. */
    const char *options = "--seed 1 --rule order=fixed --dice 4,4,6,2,6 --coins y";
    const char *trace = run_ok("banco trace %s", options);
    assert_contains(trace, "The given coins run out here; the seed's follow.\n\nRound 2\n   5  ");
    assert_contains(trace, "The given dice run out here; the seed's follow.\n   6  ");
    const json_t *turn = run_json("banco trace %s --format jsonl | grep last_given_die", options);
    ck_assert_double_eq(number_in(turn, "turn"), 5);
    assert_contains(run_ok("banco trace --rounds 1 --dice 1,1,1,1,1,1"),
                    "2 given rolls were not used.");
}

TEST(of_two_who_go_out_in_one_round_the_later_ranks_higher)
{
    write_file("p.json", "{\"players\": ["
                         "{\"name\": \"random\", \"balance\": 9, \"square\": 1, \"owns\": [2]},"
                         "{\"name\": \"demanding\", \"balance\": 0, \"square\": 1},"
                         "{\"name\": \"cautious\", \"balance\": 0, \"square\": 1}]}");
    assert_contains(run_ok("banco trace --position p.json --dice 1,1,1 --format jsonl | tail -1"),
                    "\"ranking\": [\"random\", \"cautious\", \"demanding\", \"impulsive\"]");
}

TEST(a_tie_at_the_limit_is_told)
{
    assert_contains(run_ok("banco trace --rounds 1 --players a=random:0,b=random:0 "
                           "--rule order=fixed"),
                    "a wins on timeout: the richest are tied at 300, and it plays first.");
}
