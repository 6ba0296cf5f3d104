/* The review command, run as a user would. */
#include "support/run.h"
#include "support/test.h"

#define SHORT "--seed 42 --game 3 --rounds 8 --rollouts 500"

TEST(it_grades_each_decision_of_the_trace_whatever_the_threads)
{
    const char *one = run_ok("banco review " SHORT " --format json --threads 1");
    ck_assert_str_eq(run_ok("banco review " SHORT " --format json --threads 3"), one);
    const json_t *decisions = json_object_get(run_json("banco review " SHORT " --format json --for "
                                                       "aleatório"),
                                              "decisions");
    const char *count =
        run_ok("banco trace --seed 42 --game 3 --rounds 8 | grep -c 'the coin said'");
    ck_assert_str_eq(line_format("%zu\n", json_array_size(decisions)).text, count);
    const json_t *worst = json_array_get(decisions, 0);
    ck_assert_str_eq(string_in(worst, "player"), "random");
    const double gain = number_in(worst, "if_buy") - number_in(worst, "if_pass");
    ck_assert_double_eq_tol(number_in(worst, "cost"),
                            MAX(json_is_true(json_object_get(worst, "bought")) ? -gain : gain, 0),
                            0.001);
    ck_assert_int_eq(json_is_true(json_object_get(worst, "mistake")),
                     number_in(worst, "cost") > number_in(worst, "margin"));
}

TEST(a_saved_match_is_reviewed_for_its_person_and_says_who_stood_in)
{
    const char *text = run_ok("sed 's/\"rounds\": 200/\"rounds\": 20/' "
                              "\"$SOURCE\"/tests/game/watch/saved_match.json | "
                              "banco review - --rollouts 200");
    assert_contains(text, "The match is not over: this covers it up to turn 12.");
    assert_contains(text, "passed on Belém");
    assert_contains(text, "assume that Ana follows the best plan");
    assert_lacks(text, "random  ");
}

TEST(several_matches_give_their_decisions_together_and_one_bad_file_stops_all)
{
    run_ok("sed 's/\"rounds\": 200/\"rounds\": 20/' \"$SOURCE\"/tests/game/watch/saved_match.json"
           " | tee a.json > b.json");
    const json_t *one =
        json_object_get(run_json("banco review a.json --rollouts 200 --format json"), "decisions");
    const json_t *both = run_json("banco review a.json b.json --rollouts 200 --format json");
    const json_t *decisions = json_object_get(both, "decisions");
    ck_assert_uint_eq(json_array_size(decisions), 2 * json_array_size(one));
    ck_assert_str_eq(string_in(json_array_get(decisions, 1), "grade"),
                     string_in(json_array_get(one, 0), "grade"));
    ck_assert_str_eq(string_in(json_array_get(json_object_get(both, "matches"), 1), "file"),
                     "b.json");
    ck_assert(json_is_null(json_object_get(both, "habit")));
    assert_refused(run("banco review a.json missing.json"), 1, "missing.json");
    assert_refused(run("banco review a.json b.json --for rui"), 2, "a.json: --for: ");
    assert_refused(run("banco review a.json b.json --format svg"), 2, "one match at a time");
}

TEST(what_is_not_graded_is_said)
{
    /* Two players who never buy meet an offer in each of their 2002 turns. */
    const json_t *review =
        run_json("banco review --seed 1 --players random:0,random:0 --rounds 1001 "
                 "--rollouts 100 --format json");
    ck_assert_uint_eq(json_array_size(json_object_get(review, "decisions")), 2000);
    ck_assert_double_eq(number_in(review, "ungraded"), 2);
    assert_contains(run_ok("banco review --random-board 900,1 --rounds 2"),
                    "There was no decision to make.");
    assert_refused(run("banco review --for nobody"), 2, "--for: ");
}

TEST(a_long_match_gives_a_small_picture)
{
    const char *picture = run_ok("banco trace --seed 1 --players random:0,random:0 --rounds 100000 "
                                 "--chances 1 --format svg");
    assert_contains(picture, "wins on timeout");
    assert_contains(picture, "Chance of winning");
    ck_assert_uint_lt(strlen(picture), 60000);
    assert_contains(run_ok("banco review " SHORT " --format svg"), "1, turn ");
}

TEST(too_many_matches_are_refused_before_any_is_read)
{
    assert_refused(run("banco review $(seq 5000)"), 2, "MATCH arguments can be given at a time");
}
