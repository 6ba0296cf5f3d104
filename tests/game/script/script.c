/* Strategies in Lua: what they can read, what they cannot do, and how a failure is told. */
#include "game/script/script.h"

#include <string.h>

#include "base/failure.h"
#include "game/fixture.h"
#include "game/play/batch.h"
#include "game/watch/saved_match.h"
#include "support/run.h"
#include "support/test.h"

#define PLAYERS " --seed 7 --players impulsive,script:s.lua,cautious,random "

static const struct {
    const char *entry, *text;
} TWINS[] = {
    {"demanding", "return rent > 50"},
    {"cautious", "if left >= 80 then return true end"},
    {"random:30", "return coin(30) and coin(30)"},
    {"random:30", "return coin(29.1)"},
    {"demanding", "return squares[square].rent > 50"},
    {"early:4", "return round <= 4 or nil"},
    {"thrifty:150", "return squares[square].price <= 150 and balance - left == price"},
    {"cautious:200", "return players[me].balance - price >= math.max(1, 200)"},
    /* More memory than a used state is given. */
    {"impulsive", "local t = {} for i = 1, round == 1 and 5000 or 0 do t[i] = i end return true"},
};

TEST_EACH(a_script_plays_the_games_of_the_strategy_that_it_spells, TWINS)
{
    write_file("s.lua", TWINS[_i].text);
    const char *const commands[] = {
        "batch --games 300 --format csv --threads 3",
        "batch --games 100 --format csv --random-board 100-300,10-100 --rule bonus-paid=after",
        "trace --rounds 9 --chances 20 --coins y,n,y,n --format jsonl"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *format = "banco %s --seed 7 --players impulsive,s=%s,cautious,random | sed 1d";
        ck_assert_str_eq(run_ok(format, commands[i], "script:s.lua"),
                         run_ok(format, commands[i], TWINS[_i].entry));
    }
}

static Settings with_script(const char *text)
{
    Error error;
    const LuaScript *script = script_from_text("s.lua", text, &error);
    ck_assert_msg(script, "%s", error.message.text);
    Settings settings = flat_settings(100, 30, "impulsive,impulsive,impulsive");
    settings.lineup.strategies[1] = strategy_of_script(script);
    return settings;
}

TEST(a_script_reads_the_position)
{
    const Settings settings = with_script(
        "local first, own = players[1], players[me]\n"
        "error(price .. ' ' .. rent .. ' ' .. square .. ' ' .. balance .. ' ' .. left .. ' ' ..\n"
        "  round .. ' ' .. me .. ' ' .. #players .. ' ' .. #squares .. ' ' .. first.balance ..\n"
        "  ' ' .. first.square .. ' ' .. first.owns .. ' ' .. own.square .. ' ' .. own.owns ..\n"
        "  ' ' .. squares[3].owner .. ' ' .. (squares[5].owner or 'free') .. ' ' ..\n"
        "  (first.out and 'out' or 'in') .. ' ' .. (players[4] or 'nobody'))");
    Match match = scripted(&settings, "24", "");
    ck_assert(play_turns(&match, 2).script_failed);
    Failure *failure = failure_take();
    ck_assert_ptr_eq(failure->culprit, settings.lineup.strategies[1].policy.script);
    ck_assert_str_eq(failure->message.text,
                     "s.lua:2: 100 30 5 300 200 1 2 3 20 200 3 1 5 0 1 free in nobody");
    failure_free(failure);
}

TEST(one_script_serves_tables_of_different_sizes)
{
    Settings settings = with_script("return #players == 2 and players[3] == nil");
    for (Player count = 3; count >= 2; count--) {
        settings.lineup.count = count;
        Match match = scripted(&settings, "24", "");
        play_turns(&match, 2);
        ck_assert_int_eq(match.owner[4], count == 2 ? 1 : NOBODY);
    }
}

TEST(an_edited_file_is_another_script)
{
    Error error;
    const LuaScript *first = script_from_text("s.lua", "return true", &error);
    ck_assert_str_eq(script_from_text("s.lua", "return false", &error)->text, "return false");
    ck_assert_ptr_eq(script_from_text("s.lua", "return true", &error), first);
}

static const struct {
    const char *text, *complaint;
} FAULTS[] = {
    {"\nreturn rent >", "s.lua:2: unexpected symbol"},
    {"\n\nreturn rnet > 50", "s.lua:3: unknown name 'rnet'; did you mean 'rent'?"},
    {"return players[me].money > 0", "s.lua:1: unknown name 'money'"},
    {"return players.balance", "s.lua:1: a list takes a number"},
    {"\nseen = 1", "s.lua:2: a script can change only"},
    {"price = 1", "s.lua:1: attempt to assign to const variable 'price'"},
    {"_ENV = {}", "s.lua:1: attempt to assign to const variable '_ENV'"},
    {"_ENV.coin = 1", "s.lua:1: a script can change only"},
    {"math.pi = 3", "s.lua:1: a script can change only"},
    {"players[1] = nil", "s.lua:1: a script can change only"},
    {"squares[1].rent = 0", "s.lua:1: a script can change only"},
    {"local _, list = ipairs(squares) list[1] = 0", "s.lua:1: a script can change only"},
    {"local a = 1\nreturn a\n", "s.lua:2: the answer must be true, false or nil"},
    {"\nwhile true do end", "s.lua:2: no answer after 100"},
    {"local t\nwhile true do t = {t} end", "s.lua:2: one offer took more than 1024 KiB"},
    {"local s = '\\0'\nfor i = 1, 10 do s = s .. s end", "s.lua:2: a string may take at most"},
    {"print(rent)", "s.lua:1: a script cannot print"},
    {"local function f() return 1 + f() end return f()", "s.lua:1: one offer took more"},
    {"\nerror({})", "s.lua:2: error was called without a message"},
    {"\nerror('mine', 0)", "s.lua:2: mine"},
    {"return math.random() < 0.5", "s.lua:1: a script has no luck but coin"},
    {"math.randomseed(1)", "s.lua:1: a script has no luck but coin"},
    {"for i = 1, 101000 do end", "s.lua:1: no answer after 100"},
    {"for _, p in ipairs(players) do if p.out then error(p.owns .. ' owned') end end", "0 owned"},
    {"return coin(101)", "s.lua:1: coin takes a percentage"},
    {"return coin()", "s.lua:1: coin takes a percentage"},
    {"return ('x'):rep(9)", "s.lua:1: attempt to index a string"},
    {"return '' .. {}", "s.lua:1: attempt to concatenate a table"},
    {"\033Lua", "s.lua:1:"},
    {" \n", "s.lua: the script is empty"},
};

TEST_EACH(a_fault_is_an_error_with_its_line, FAULTS)
{
    write_file("s.lua", FAULTS[_i].text);
    assert_refused(run("banco batch" PLAYERS), 1, FAULTS[_i].complaint);
}

static const char *const WITHHELD[] = {
    "os",     "io",           "load",         "dofile", "require",       "pcall",
    "xpcall", "coroutine",    "tostring",     "string", "rawset",        "pairs",
    "_G",     "getmetatable", "setmetatable", "debug",  "collectgarbage"};

TEST_EACH(the_rest_of_the_library_is_out_of_reach, WITHHELD)
{
    write_file("s.lua", line_format("return %s == nil", WITHHELD[_i]).text);
    assert_refused(run("banco batch" PLAYERS), 1, "s.lua:1: unknown name");
}

TEST(a_script_and_its_strings_have_a_longest_length)
{
    run_ok("printf -- '-- %%065000d\\nreturn true' 0 > s.lua; banco batch" PLAYERS);
    run_ok("printf -- '-- %%066000d\\nreturn true' 0 > s.lua");
    assert_refused(run("banco batch" PLAYERS), 1, "s.lua: a script has at most 64 KiB");
    run_ok("printf 'return \"%%05000d\" == 1' 0 > s.lua");
    assert_refused(run("banco batch" PLAYERS), 1, "s.lua: a string may take at most");
}

/* Whether each of some games ends well, with a script that makes so many tables at each offer. */
static bool fits(int tables, uint64_t games)
{
    const Settings settings =
        with_script(line_format("for i = 1, %d do local t = {} end return true", tables).text);
    Tally tally = {0};
    const bool whole = batch_tally(&settings, (Span){1, games}, (Workers){.threads = 1}, &tally);
    failure_free(failure_take());
    return whole;
}

TEST(the_limit_of_memory_does_not_depend_on_earlier_offers)
{
    int most = 1000;
    for (int step = 16384; step > 0; step /= 2)
        most += fits(most + step, 1) ? step : 0;
    ck_assert_int_gt(most, 10000);
    ck_assert_int_lt(most, 30000);
    ck_assert(fits(most, 10));
    ck_assert(!fits(most + 1, 1));
}

static const char *const USES[] = {
    "batch --games 5000",
    "batch --games 5000 --format json",
    "batch --games 5000 --explain",
    "batch --games 5000 --random-board 100-300,10-100 --rule start=outside",
    "trace --format svg --chances 500",
    "review --rollouts 500 --balance 300,400,300,300",
    "sweep --vary bonus=50:150:50 --games 5000",
    "solve --effort 1",
    "design --even",
    "verify --timeouts 20",
};

/* The message tells of the offer, so the same message means the same offer. */
TEST_EACH(every_use_stops_at_the_same_offer_and_says_how_to_see_it, USES)
{
    write_file("s.lua", "if round > 3 and coin(1) then\n"
                        "  error(round .. ' ' .. square .. ' ' .. balance .. ' ' .. price)\n"
                        "end\n"
                        "return rent > 50");
    const Run one = run("banco %s --threads 1" PLAYERS, USES[_i]);
    assert_refused(one, 1, "banco: s.lua:2: ");
    ck_assert_str_eq(run("banco %s --threads 5" PLAYERS, USES[_i]).err, one.err);
    const char *introduction = text_next_line(one.err);
    write_file("again", text_next_line(introduction));
    const Run again = run("bash again");
    ck_assert_int_eq(again.status, 1);
    ck_assert_msg(strncmp(again.err, one.err, (size_t)(introduction - one.err)) == 0, "%s%s",
                  one.err, again.err);
    ck_assert_ptr_null(strstr(again.out, " wins "));
}

static void save_match(const char *text)
{
    write_file("s.lua", text);
    Error error;
    Settings settings = usual_settings(7);
    settings.lineup.strategies[1] = strategy_of_script(script_load("s.lua", &error));
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    History history;
    history_start(&history, &record);
    FILE *out = fopen("match.json", "w");
    saved_match_print(out, &history);
    fclose(out);
    history_free(&history);
}

TEST(a_saved_match_stands_alone)
{
    save_match("-- não\nreturn rent > 30");
    const char *trace = run_ok("banco trace" PLAYERS);
    write_file("s.lua", "return false");
    ck_assert_str_eq(run_ok("banco trace match.json"), trace);
    run_ok("sed -i 's/\"s.lua\":/\"other.lua\":/' match.json");
    assert_refused(run("banco trace match.json"), 1, "lacks the text of 's.lua'");
}

TEST(the_command_brings_a_script_whose_file_is_gone)
{
    save_match("\nif round > 1 then error('it\\'s ' .. balance) end");
    const Run failed = run("rm s.lua; banco trace match.json");
    const char *introduction = text_next_line(failed.err);
    write_file("again", text_next_line(introduction));
    const char *complaint = strstr(failed.err, ":2: it's ");
    ck_assert_ptr_nonnull(complaint);
    ck_assert_ptr_nonnull(
        strstr(run("bash again").err,
               line_format("%.*s", (int)(introduction - complaint), complaint).text));
}

TEST(a_path_may_hold_the_marks_of_a_list)
{
    write_file("Silva, A+B=C.lua", "return rent > 50");
    const char *format = "banco batch --seed 1 --format csv --players 'a=%s+cautious,random'";
    ck_assert_str_eq(run_ok(format, "script:Silva, A+B=C.lua"), run_ok(format, "demanding"));
    ck_assert(strstr(run_ok("banco trace --players 'script:Silva, A+B=C.lua,random'"),
                     "Silva, A+B=C rolls"));
}

/* Lua hashes a string differently in each state, but a number always alike. */
TEST(the_length_of_a_list_with_gaps_is_the_same_on_any_number_of_threads)
{
    write_file("s.lua",
               "local t = {}\n"
               "for i = 1, 40 do t[(left + i * i) % 13 + 1] = (rent + i) % 3 > 0 or nil end\n"
               "return #t % 2 == 0");
    ck_assert_str_eq(run_ok("banco batch --format csv --threads 1" PLAYERS),
                     run_ok("banco batch --format csv --threads 3" PLAYERS));
}

TEST(the_examples_play)
{
    const char *report = run_ok("cd \"$SOURCE/examples/scripts\" && banco batch --players "
                                "script:bargain.lua,script:rival.lua,script:lookout.lua");
    ck_assert(strstr(report, "bargain") && strstr(report, "rival") && strstr(report, "lookout"));
}
