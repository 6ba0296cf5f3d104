#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define LEAGUE "banco league --seed 5 --games 300 "

static void write_class(void)
{
    run_ok("mkdir class; for i in 1 2 3 4 5 6 7 8 9; do"
           " echo \"return left >= ${i}0 and coin(90)\" > class/s$i.lua; done");
}

static const json_t *item(const json_t *document, const char *list, size_t index)
{
    return json_array_get(json_object_get(document, list), index);
}

TEST(with_no_entrants_the_built_in_strategies_meet)
{
    const json_t *league = run_json(LEAGUE "--format json");
    ck_assert_uint_eq(json_array_size(json_object_get(league, "entrants")), 7);
    ck_assert_double_eq(number_in(league, "seats"), 4);
    ck_assert_double_eq(number_in(item(league, "entrants", 0), "games"), 300);
    assert_contains(run_ok(LEAGUE), "7 entrants meet at every possible table of 4");
    assert_contains(run_ok(LEAGUE "--format svg"), "1. investor");
}

TEST(one_table_gives_the_shares_of_a_batch)
{
    const json_t *league =
        run_json("banco league impulsive demanding cautious random --seed 1 --format json");
    const json_t *batch = run_json("banco batch --games 100000 --seed 2 --format json");
    const json_t *first = item(league, "entrants", 0);
    const double demanding = number_in(item(batch, "players", 1), "win_percent");
    ck_assert_str_eq(string_in(first, "name"), "demanding");
    ck_assert_double_eq_tol(number_in(first, "win_percent"), demanding, 1.2);
    ck_assert_double_eq(json_number_value(item(first, "places", 1)), 1);
    const double wins = number_in(first, "wins");
    ck_assert_double_eq_tol(json_number_value(json_array_get(item(league, "head_to_head", 0), 1)),
                            100 * wins / (wins + number_in(item(league, "entrants", 1), "wins")),
                            0.001);
    ck_assert(json_is_null(json_array_get(item(league, "head_to_head", 0), 0)));
}

TEST(neither_threads_nor_the_order_of_entrants_matter)
{
    write_class();
    ck_assert_str_eq(run_ok(LEAGUE "class random --games 900 --threads 1 --format csv"),
                     run_ok(LEAGUE "random $(ls -r class/*) --games 900 --threads 5 --format csv"));
}

TEST(after_a_withdrawal_the_league_is_that_of_the_others)
{
    write_class();
    const json_t *others = run_json(LEAGUE "class/ --format json");
    write_file("class/late.lua", "\nif round > 12 and balance > 600 then return rnet end\n");
    write_file("class/bad.lua", "return ) 1");
    write_file("class/ana.txt", "return true");
    const json_t *league = run_json("LANGUAGE=pt " LEAGUE "class/ --format json");
    ck_assert(json_equal(json_object_get(league, "entrants"), json_object_get(others, "entrants")));
    ck_assert(json_equal(item(league, "head_to_head", 3), item(others, "head_to_head", 3)));
    assert_contains(string_in(item(league, "withdrawn", 0), "why"), "class/bad.lua:1: ");
    const json_t *late = item(league, "withdrawn", 1);
    ck_assert_str_eq(string_in(late, "name"), "late");
    assert_contains(string_in(late, "why"), "class/late.lua:2: unknown name 'rnet'");
    assert_contains(run("%s", string_in(late, "command")).err, string_in(late, "why"));
    assert_contains(json_string_value(item(league, "notes", 1)), "class/ana.txt");
    assert_contains(run(LEAGUE "class --format csv").out, "\"late\",5,\"class/late.lua:2: ");
}

TEST(a_script_with_a_colon_in_its_name_is_withdrawn_like_any_other)
{
    run_ok("touch a; echo 'return )' > a:b.lua");
    const json_t *league = run_json(LEAGUE "random cautious script:a:b.lua --format json");
    ck_assert_str_eq(string_in(item(league, "withdrawn", 0), "name"), "a:b");
    assert_contains(string_in(item(league, "withdrawn", 0), "why"), "a:b.lua:1: ");
    assert_refused(run(LEAGUE "random cautious script:a:gone.lua"), 1, "a:gone.lua: cannot open");
}

static const struct {
    const char *arguments;
    int status;
    const char *complaint;
} REFUSALS[] = {
    {"random", 2, "two entrants or more"},
    {"random human", 2, "a human cannot"},
    {"a=random a=cautious", 2, "two players are called 'a'"},
    {"random cautious --seats 3", 2, "2 entrants cannot fill a table of 3"},
    {"--balance 1,2,3,4", 2, "the same amount"},
    {"built-in $(yes random | head -194)", 2, "at most 200 entrants"},
    {"$(yes random | head -201)", 2, "at most 200 entrants"},
    {"built-in gone.lua", 1, "gone.lua: expected a .lua file or a folder"},
    {"built-in script:gone.lua", 1, "gone.lua: cannot open"},
    {"empty", 1, "empty: this folder has no .lua file"},
    {"random bad.lua", 1, "too few entrants are left"},
};

TEST_EACH(what_makes_no_league_is_refused, REFUSALS)
{
    run_ok("mkdir empty; echo 'return 1' > bad.lua");
    assert_refused(run(LEAGUE "%s", REFUSALS[_i].arguments), REFUSALS[_i].status,
                   REFUSALS[_i].complaint);
}

TEST(the_screen_ranks_withdraws_and_opens_a_game)
{
    write_file("rui.lua", "return rnet");
    Pty *pty = screen_open(80, 24, LEAGUE "rui.lua impulsive idle=random:0", "300 games each");
    screen_expect(pty, "impulsive leads");
    screen_expect(pty, "1 withdrawn");
    screen_after(pty, "\t", "impulsive against idle");
    screen_after(pty, "\r", "seed 5 · game ");
    screen_expect_gone(pty, "impulsive against idle");
    screen_after(pty, "\033", "impulsive against idle");
    screen_after(pty, "\t", "rui.lua:1: unknown name 'rnet'");
    screen_after(pty, "q", "rui is withdrawn");
    screen_expect_exit(pty, 0);
}

TEST(the_screen_stays_when_too_few_are_left)
{
    write_file("rui.lua", "return rnet");
    Pty *pty = screen_open(80, 24, LEAGUE "rui.lua impulsive", "too few entrants are left");
    screen_after(pty, "\t\rjq", "rui is withdrawn");
    screen_expect_exit(pty, 1);
}

TEST(the_menu_asks_for_the_entrants)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 5", "seed 5");
    screen_after(pty, ":league --games 40\r", "$ banco league built-in --games 40");
    screen_after(pty, " ", "7 entrants meet");
}

TEST(settings_too_long_for_the_header_get_a_row_of_their_own)
{
    run_ok("banco board --format csv > 'capitals (edited)'");
    Pty *pty = screen_open(80, 24, LEAGUE "--board 'capitals (edited)' --bonus 50 --rounds 40",
                           "board capitals (edited) · bonus 50 · limit 40");
    screen_expect(pty, "Who beats whom");
}

/* One who never buys never wins, and twins are even. */
TEST(the_map_marks_only_what_could_be_luck)
{
    const char *text =
        run_ok(LEAGUE "a=impulsive b=impulsive cautious:9999 --board beaches | tr -d ' '");
    assert_contains(text, "1-~5");
    assert_contains(text, "-100\ncautious:9999300-\n");
}

TEST(no_number_of_games_proves_that_an_entrant_never_wins)
{
    assert_contains(run_ok("banco league impulsive demanding cautious:9999 --board beaches "
                           "--rounds 100 --seed 1"),
                    "0   0.0%     0.0 – 0.1");
}
