/* banco solve, as a script sees it. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define QUICK "banco solve --seed 4 --effort 2 --games 3000 "

static double share_in(const json_t *batch, size_t player)
{
    return number_in(json_array_get(json_object_get(batch, "players"), player), "win_percent");
}

static const json_t *batch_with(const char *entry)
{
    return run_json("banco batch --seed 4 --games 3000 --format json "
                    "--players impulsive,%s,cautious,random",
                    entry);
}

TEST(every_share_is_that_of_a_batch_with_the_entry)
{
    const json_t *solved = run_json(QUICK "--for exigente --format json");
    const json_t *simple = json_object_get(solved, "simple");
    const json_t *after = json_object_get(solved, "after");
    ck_assert_str_eq(string_in(solved, "for"), "demanding");
    ck_assert(json_equal(json_object_get(solved, "before"), batch_with("demanding")));
    ck_assert(json_equal(after, batch_with(string_in(solved, "strategy"))));
    ck_assert_double_eq(number_in(simple, "win_percent"),
                        share_in(batch_with(string_in(simple, "strategy")), 1));
    ck_assert_double_gt(share_in(after, 1), share_in(json_object_get(solved, "before"), 1) + 1);
}

TEST(the_report_ends_with_the_entry_and_claims_no_more_than_it_knows)
{
    const char *entry = string_in(run_json(QUICK "--format json"), "strategy");
    ck_assert_str_eq(run_ok(QUICK "| tail -n 1 | tr -d '\\n'"), entry);
    const char *report = run_ok(QUICK "| tr '\\n' ' '");
    assert_contains(report, "In its place, the best plan");
    assert_contains(report, "not the best possible play");
    assert_contains(report, "3000 games that the search never saw");
    ck_assert_str_eq(run_ok(QUICK "--format csv | grep -c ',%s,'", entry), "20\n");
    assert_contains(run_ok(QUICK "--format svg"), "São Paulo");
}

TEST(a_labelled_player_keeps_its_name)
{
    const json_t *solved = run_json(QUICK "--players me=random,cautious --for me --format json");
    assert_contains(
        string_in(json_object_get(json_object_get(solved, "after"), "settings"), "players"),
        "me=plan:");
}

TEST(on_random_boards_it_searches_the_short_entries)
{
    const json_t *solved = run_json(QUICK "--random-board 100-300,10-100 --format json");
    assert_lacks(string_in(solved, "strategy"), "plan");
    ck_assert_double_gt(number_in(solved, "win_percent"),
                        share_in(json_object_get(solved, "before"), 3));
}

TEST(one_random_board_for_the_whole_run_gets_a_plan)
{
    assert_contains(run_ok(QUICK "--random-board 100-300,10-100 --same-board | tail -n 1"),
                    "plan:");
}

TEST(a_player_who_is_not_there_is_refused)
{
    assert_refused(run(QUICK "--for demandin"), 2, "did you mean 'demanding'?");
    write_file("end.json",
               "{\"format\": 1, \"players\": ["
               "{\"name\": \"cautious\", \"balance\": 9, \"square\": 7, \"owns\": []},"
               "{\"name\": \"impulsive\", \"balance\": 9, \"square\": 8, \"owns\": []}]}");
    assert_refused(run(QUICK "--position end.json"), 2, "random is out in this position");
    assert_contains(run_ok(QUICK "--position end.json --for cautious"), "cautious wins");
}

TEST(ctrl_c_keeps_the_best_so_far)
{
    Pty *pty = screen_open(80, 24, "banco solve --effort 100000 --format json >out.json", "left");
    pty_keys(pty, "\3");
    screen_expect_exit(pty, 130);
    const json_t *solved = run_json("cat out.json");
    ck_assert(json_is_true(json_object_get(solved, "partial")));
    assert_contains(string_in(solved, "strategy"), "plan:");
    assert_contains(run_ok("cat out.json"), "These results are partial: the search was stopped.");
}

static const char *const WARNINGS[][2] = {
    {"", "not the best possible play. The shares come from 3000 games"},
    {"--random-board 100-300,10-100", "a plan by square would mean nothing"},
    {"--for all --games 50", "The games are too few to tell whether play settles"},
    {"--for all --games 50", "a cleverer reply may gain more"},
};

TEST_EACH(the_warnings_of_the_text_are_notes_in_english, WARNINGS)
{
    const Line command = line_format(QUICK "--effort 1 --rounds 30 %s", WARNINGS[_i][0]);
    assert_contains(run_ok("%s | tr '\\n' ' '", command.text), WARNINGS[_i][1]);
    const json_t *solved = run_json("LANGUAGE=pt LC_ALL=C.UTF-8 %s --format json", command.text);
    const char *notes = test_keep(json_dumps(json_object_get(solved, "notes"), 0));
    assert_contains(notes, WARNINGS[_i][1]);
}

#define FOR_ALL "banco solve --for all --seed 4 --effort 1 --games 3000 --board beaches "

TEST(what_everyone_should_play_is_the_same_in_every_format_and_in_a_batch)
{
    const json_t *solved = run_json(FOR_ALL "--format json");
    const char *entry = string_in(solved, "strategy");
    const json_t *steps = json_object_get(solved, "steps");
    ck_assert_str_eq(string_in(json_array_get(steps, 0), "strategy"), "impulsive");
    ck_assert(json_is_boolean(json_object_get(solved, "settled")));
    ck_assert_double_lt(number_in(solved, "gain"), 1 + number_in(solved, "margin"));
    ck_assert(json_equal(json_object_get(solved, "after"),
                         run_json("banco batch --seed 4 --games 3000 --board beaches --format json "
                                  "--players %s,%s,%s,%s",
                                  entry, entry, entry, entry)));
    ck_assert_str_eq(run_ok(FOR_ALL "| tail -n 1 | tr -d '\\n'"), entry);
    assert_contains(run_ok(FOR_ALL "| tr '\\n' ' '"), "a cleverer reply may gain more");
    assert_contains(run_ok(FOR_ALL "--format csv | grep ,true, | cut -d, -f2"), entry);
    assert_contains(run_ok(FOR_ALL "--format svg"), "Copacabana");
}

/* Everyone buys all that it can here, and the reply found plays the very same games. */
TEST(a_margin_is_not_nothing_merely_because_no_game_differed)
{
    const json_t *solved = run_json(FOR_ALL "--format json");
    ck_assert_double_eq(number_in(solved, "gain"), 0);
    ck_assert_double_eq_tol(number_in(solved, "margin"), 100 * 4.0 / 3000, 0.0001);
    /* With so many games the margin is 0.04. */
    assert_contains(run_ok("LC_ALL=C.UTF-8 " FOR_ALL "--games 10000"), "0.0\u00A0±\u00A00.1");
}

TEST(a_player_labelled_all_is_still_that_player)
{
    const json_t *solved = run_json(QUICK "--players all=random,cautious --for all --format json");
    ck_assert_ptr_nonnull(json_object_get(solved, "simple"));
}

TEST(a_hasty_search_still_gives_no_plan_worse_than_its_simple_strategy)
{
    const json_t *solved =
        run_json("banco solve --seed 8 --effort 1 --games 1001 --rounds 40 "
                 "--players random,demanding,cautious,random --for 1 --format json");
    ck_assert_double_ge(number_in(solved, "win_percent"),
                        number_in(json_object_get(solved, "simple"), "win_percent"));
}

/* A square earns its price back in about 10 rounds, and they are all alike. */
TEST(a_plan_keeps_the_last_round_that_makes_the_simple_strategy_win)
{
    run_ok("yes '100 60' | head -n 20 >flat.txt");
    const char *report = run_ok(
        QUICK
        "--board flat.txt --rounds 20 --balance 5000 --players early:0,random | tr '\\n' ' '");
    assert_contains(report, "Buy nothing after round");
    assert_contains(report, "+early:");
}
