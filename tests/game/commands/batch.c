/* The batch command, run as a user would. */
#include "game/display/answers.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

TEST(the_report_starts_with_the_four_answers_that_the_rows_add_up_to)
{
    const char *sums =
        run_ok("banco batch --seed 42 --format csv | awk -F, 'NR > 1 { n++; r += $3; t += $4; "
               "late += $5 == \"true\"; w[$2]++ } END { printf \"Timeouts     %%d of %%d "
               "(%%.1f%%%%) ran to the end "
               "of round 1000\\nMean length  %%.1f rounds, %%.1f turns\\nWins         impulsive "
               "%%.1f%%%%, "
               "demanding %%.1f%%%%\", late, n, late / 3, r / n, t / n, w[\"impulsive\"] / 3, "
               "w[\"demanding\"] / 3 }'");
    const char *report = run_ok("banco batch --seed 42");
    ck_assert_msg(strncmp(report, sums, strlen(sums)) == 0, "%s\nagainst\n%s", report, sums);
    assert_contains(report, "Most wins    demanding");
    assert_contains(report, "depends on the");
    assert_contains(report, "seed 42 · 300 games · board capitals");
}

TEST(a_pipe_gets_the_report_or_the_trace)
{
    ck_assert_str_eq(run_ok("banco --seed 3"), run_ok("banco batch --seed 3"));
    ck_assert_str_eq(run_ok("banco watch --seed 3"), run_ok("banco trace --seed 3"));
    ck_assert_str_eq(run_ok("banco --seed 3 --game 2"), run_ok("banco trace --seed 3 --game 2"));
}

TEST(a_fresh_seed_is_shown_and_gives_the_same_again)
{
    const json_t *first = run_json("banco batch --format json");
    ck_assert_uint_le(strlen(string_in(first, "seed")), 9);
    ck_assert(json_equal(
        first, run_json("banco batch --format json --seed %s", string_in(first, "seed"))));
}

TEST(a_tie_names_all_who_tie)
{
    const Lineup lineup = lineup_default();
    const Roster roster = roster_of(&lineup);
    const Tally tally = {.games = 10, .wins = {1, 4, 1, 4}};
    const Ranking ranking = tally_rank(&tally, 4);
    ck_assert_str_eq(answer_most_wins(&roster, &tally, &ranking).text,
                     "a tie: demanding, random, with 40.0% each");
    ck_assert(!ranking.decided);
}

/* 2 × P(X ≤ 5) is 0.0414 for 20 fair coins, and 0.0636 for 19. */
TEST(a_lead_is_decided_by_the_exact_test)
{
    ck_assert(tally_rank(&(Tally){.games = 22, .wins = {5, 2, 15}}, 3).decided);
    ck_assert(!tally_rank(&(Tally){.games = 21, .wins = {5, 2, 14}}, 3).decided);
}

static const char *const ENDLESS[] = {"batch --format json",
                                      "sweep --vary bonus=0:9:1 --format json"};

TEST_EACH(a_long_run_shows_progress_and_ctrl_c_keeps_its_results, ENDLESS)
{
    Pty *pty = screen_open(
        80, 24, line_format("banco %s --games 1000000000000 --seed 1 >out.json", ENDLESS[_i]).text,
        "a second");
    screen_expect(pty, "left");
    pty_keys(pty, "\3");
    screen_expect_exit(pty, 130);
    const json_t *document = run_json("cat out.json");
    ck_assert(json_is_true(json_object_get(document, "partial")));
    const json_t *batch = _i ? json_array_get(json_object_get(document, "rows"), 0) : document;
    const json_t *again = run_json("banco batch --seed 1 --games %.0f --bonus %d --format json",
                                   number_in(batch, "games"), _i ? 0 : 100);
    ck_assert(json_equal(json_object_get(batch, "players"), json_object_get(again, "players")));
}

static const char *const NAMED_IN_CSV[][2] = {
    {"batch", "\n1,\"'=a;\"\"b\","},
    {"batch --runs 1", ",\"wins_=a;\"\"b\","},
    {"batch --runs 1", ",\"'=a;\"\"b\",false,"},
    {"sweep --vary bonus=100:100:1", "\n100,\"'=a;\"\"b\",1,1,"},
};

TEST_EACH(the_name_of_a_script_stays_one_field_of_text, NAMED_IN_CSV)
{
    run_ok("echo 'return true' > '=a;\"b.lua'");
    assert_contains(
        run_ok(
            "banco %s --players 'script:=a;\"b.lua,cautious:9999' --games 1 --seed 1 --format csv",
            NAMED_IN_CSV[_i][0]),
        NAMED_IN_CSV[_i][1]);
}

static const char *const ODD_NAMES[][2] = {
    {"a\\rb", "\n1,\"a\uFFFDb\","},   {"a\\033b", "\n1,\"a\uFFFDb\","},
    {"a\\377b", "\n1,\"a\uFFFDb\","}, {"a\\nb", "\n1,\"a\nb\","},
    {"a;b", "\n1,\"a;b\","},          {"@a", "\n1,\"'@a\","},
    {"joão 2", "\n1,joão 2,"},
};

TEST_EACH(a_name_is_quoted_and_made_harmless_only_if_it_must_be, ODD_NAMES)
{
    assert_contains(
        run_ok("file=$(printf '%s.lua'); echo 'return true' > \"$file\"; banco batch "
               "--players \"cautious:9999,script:$file\" --games 1 --seed 1 --format csv",
               ODD_NAMES[_i][0]),
        ODD_NAMES[_i][1]);
}

TEST(the_reasons_in_a_picture_follow_the_winner_that_they_speak_of)
{
    const char *svg =
        run_ok("banco batch --games 40 --runs 5 --explain --rounds 8 --seed 3 --format svg");
    assert_contains(svg, "It keeps its money");
    assert_contains(strstr(svg, "It keeps its money"), "Play 40 games again");
}
