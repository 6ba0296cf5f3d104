/* The referee command, run as a user would, on logs small enough to work out by hand. */
#include <stdlib.h>

#include "game/referee/entrant.h"
#include "support/run.h"
#include "support/test.h"

#define TWO "banco referee --players impulsive,cautious --rounds 2 "

/* Cautious is left with exactly 80 on line 2, and buys. It then collects 30. */
static const char RIGHT[] = "@turn player=impulsivo die=3 square=3 balance=200 price=100 rent=10\n"
                            "@turn player=cauteloso die=5 square=5 balance=80 price=220 rent=30\n"
                            "@turn player=impulsivo die=2 square=5 balance=170 price=220 rent=30\n"
                            "@turn player=cauteloso die=1 square=6 balance=110 price=90 rent=5\n"
                            "@end winner=impulsivo\n";

static const char PASSES[] =
    "@turn player=impulsivo die=3 square=3 balance=200 price=100 rent=10\n"
    "@turn player=cauteloso die=5 square=5 balance=300 price=220 rent=30\n";

static const json_t *first_log(Run result)
{
    const json_t *document = test_keep(json_loads(result.out, 0, NULL));
    ck_assert_msg(document != NULL, "no JSON in: %s%s", result.out, result.err);
    ck_assert_double_eq(number_in(document, "format"), 1);
    return json_array_get(json_object_get(document, "logs"), 0);
}

TEST(a_fault_is_shown_with_its_line_its_arithmetic_and_its_cause)
{
    write_file("a.log", PASSES);
    const Run result = run(TWO "a.log");
    ck_assert_int_eq(result.status, 3);
    assert_contains(result.out, "1 fault in 1 game (2 turns).");
    assert_contains(result.out,
                    "1. cautious passes when exactly 80 would be left. [strategy]\n"
                    "   Once, at line 2 (game 1, turn 2):\n"
                    "   > 2 | cauteloso die=5 square=5 balance=300 price=220 rent=30\n");
    assert_contains(result.out, "300 - 220 price = 80, not 300.");
    assert_contains(result.out, "Usual cause: > 80");
    assert_contains(result.out, "The log stops within game 1");
}

TEST(json_has_the_promised_fields_in_any_language)
{
    write_file("a.log", PASSES);
    const json_t *log = first_log(run("LANGUAGE=pt_BR " TWO "--format json < a.log"));
    const json_t *fault = json_array_get(json_object_get(log, "faults"), 0);
    ck_assert_str_eq(string_in(log, "file"), "-");
    ck_assert(json_is_false(json_object_get(log, "correct")));
    ck_assert_str_eq(string_in(fault, "kind"), "strategy");
    ck_assert_double_eq(number_in(fault, "count"), 1);
    ck_assert(json_is_false(json_object_get(fault, "may_follow")));
    ck_assert_double_eq(number_in(fault, "line"), 2);
    ck_assert_double_eq(number_in(fault, "game"), 1);
    ck_assert_double_eq(number_in(fault, "turn"), 2);
    ck_assert_str_eq(string_in(fault, "message"), "cautious passes when exactly 80 would be left.");
    assert_contains(run("LANGUAGE=pt_BR " TWO "a.log").out, "cauteloso deixa de comprar");
}

/* Each makes of the log what people's programs and consoles make of theirs. */
static const char *const DRESSINGS[] = {
    "sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "iconv -t UTF-16LE",
    "sed 's/$/\\r/' | iconv -t UTF-16",
    "iconv -t UTF-16BE",
    "gzip",
    "sed 's/^/2024-05-01 12:00:00 INFO Main@1f3a: /'",
    "sed \"s/^/$(printf '\\033')[1;32m/; s/ die/$(printf '\\033')[0m die/\"",
    "sed 's/ \\(die=.\\) \\(.*\\)/ \\2 round=7 \\1/'",
    "sed 's/\\(balance=[0-9]*\\)/\\1.0/; s/\\(rent=[0-9]*\\)/\\1,00/'",
    "sed 's/=impulsivo/=1/; s/=cauteloso/=Jogador 2/'",
    "sed 's/=\\(cauteloso\\)/=Player(kind=Tipo.\\1, balance=3)/'",
    "sed 's/cauteloso/Jogador Cauteloso nº 1/' | iconv -t WINDOWS-1252",
    "sed 's/ die=/ nº_2=a=b pri=1 rents=2 die=/; s/\\(=[0-9]*\\) /\\1,\t/g'",
    "head -c -1",
};

TEST_EACH(a_log_as_people_have_it_reads_like_a_clean_one, DRESSINGS)
{
    write_file("a.log", RIGHT);
    const char *clean = run_ok(TWO "--format json < a.log");
    assert_contains(clean, "\"games\": 1, \"turns\": 4, \"correct\": true");
    ck_assert_str_eq(run_ok("cat a.log | %s | " TWO "--format json", DRESSINGS[_i]), clean);
}

static const struct {
    const char *edit, *complaint;
} BROKEN[] = {
    {"2s/ square=5//", "b.log:2: this @turn line has no square="},
    {"3s/170/lots/", "b.log:3: balance='lots' is not a number"},
    {"3s/170/nan/", "b.log:3: balance='nan' is not a number"},
    /* 320 digits, which no double holds */
    {"3s/170/9999999999/; 3s/99999*/&&&&&&&&/; 3s/99999*/&&&&/", "9…' is not a number"},
    {"3s/170/1,700/", "b.log:3: balance=1,700 could be read two ways"},
    {"1s/die=3/die=2.5/", "b.log:1: die='2.5' is not a whole number"},
    {"1s/=100/=2000000/", "b.log:1: price is 2000000; expected from 0 to 1000000"},
    {"4s/@turn/@trun/", "b.log:4: '@trun' is no mark of a log"},
    {"1{N;s/\\n//}", "b.log:1: player= comes twice"},
    {"2s/cauteloso/ana/", "b.log:2: cannot tell which player 'ana' is"},
    {"2s/cauteloso/ana/; 4s/cauteloso/rui/", "b.log:2: cannot tell which players 'ana', 'rui' are"},
    {"5s/winner=//", "b.log:5: this @end line has no winner="},
    {"s/@//", "b.log: there is no @turn line. Have your program print"},
};

TEST_EACH(a_broken_line_is_an_error_with_its_number, BROKEN)
{
    write_file("a.log", RIGHT);
    assert_refused(run("sed '%s' a.log > b.log; " TWO "b.log", BROKEN[_i].edit), 1,
                   BROKEN[_i].complaint);
}

TEST(a_name_that_the_end_of_the_log_cuts_short_is_no_new_player)
{
    write_file("a.log", RIGHT);
    const Run result = run("(cat a.log; printf '@turn square=3 player=i balance=') | " TWO);
    ck_assert_str_eq(result.err, "");
    assert_contains(result.out, "No fault");
}

TEST(what_is_no_log_is_refused_with_its_cause)
{
    write_file("a.log", RIGHT);
    assert_refused(run("gzip < a.log | head -c 50 | banco referee"), 1, "was cut short");
    assert_refused(run("banco referee absent.log"), 1, "absent.log: cannot open the file");
    assert_refused(
        run("(printf '@turn player='; head -c 70000 /dev/zero | tr '\\0' x) | banco referee"), 1,
        "longer than the limit of 64 KiB");
    assert_refused(run("banco referee --alias ana=nobody a.log"), 2, "none of the players");
}

TEST(a_roll_line_serves_the_next_turn_unless_there_are_several)
{
    write_file("a.log", RIGHT);
#define ROLLS "sed 's/\\(.*\\) \\(die=.\\)/@roll \\2\\n\\1/' a.log | "
    ck_assert_str_eq(run_ok(ROLLS TWO), run_ok(TWO "< a.log"));
    assert_contains(run(ROLLS "sed 's/die=2/die=4/' | " TWO).out, "a 4 leads to square 7, not 5");
    assert_contains(run_ok(ROLLS "sed '1i @roll die=6' | " TWO), "With no die= in 1 turn");
    assert_refused(run("echo '@roll 4' | " TWO), 1, "this @roll line has no die=");
}

TEST(a_point_before_three_digits_is_settled_from_the_log_or_refused)
{
    write_file("a.log", "@turn player=impulsivo die=3 square=3 balance=1.125 price=375 rent=10\n");
    assert_contains(run_ok(TWO "--balance 1500 a.log"), "No fault");
    assert_refused(run(TWO "a.log"), 1, "balance=1.125 could be read two ways");
    write_file("b.log",
               "@turn player=impulsivo die=3 square=3 balance=212.875 price=87.125 rent=9\n");
    assert_contains(run_ok(TWO "b.log"), "No fault");
}

TEST(a_trace_of_one_turn_is_correct)
{
    assert_contains(run_ok("for game in 1 2 3 4 5 6; do banco trace --seed 1 --game $game --rounds "
                           "1 --rule limit=turns --format jsonl; done | banco referee"),
                    "No fault in 6 games");
}

TEST(an_alias_settles_any_name)
{
    write_file("a.log", RIGHT);
    assert_contains(run_ok("sed 's/impulsivo/0/; s/cauteloso/Ana Júlia/' a.log | " TWO
                           "--alias 0=impulsivo --alias 'ana julia=cautious'"),
                    "No fault in 1 game (4 turns).");
}

TEST(a_departure_is_a_fault_unless_it_is_allowed_and_a_given_reading_holds)
{
    const Entrant entrant = {.games = 40,
                             .limit = 60,
                             .readings = 1 << ORDER_FIXED | 1 << LIMIT_TURNS | 1 << RENT_CAPPED};
    write_file("a.log", test_keep(entrant_log(&entrant)));
    const char *report = run("banco referee a.log --rounds 60").out;
    assert_contains(report, "2 faults in 40 games");
    assert_contains(report, "The limit counts turns");
    assert_contains(report, "The order of play is not drawn");
#define ALLOWED "banco referee a.log --rounds 60 --rule order=fixed --rule limit=turns"
    assert_contains(run_ok(ALLOWED), "rent=capped");
    assert_contains(run(ALLOWED " --rule rent=full").out, "[rent]");
}

static const char *const TRACES[] = {
    "--seed 1",
    "--seed 2 --random-board 50-200,20-90 --rule start=outside --rule bonus-paid=after",
    "--seed 3 --rounds 9 --rule limit=turns --rule order=fixed --bonus 7 --balance 90,200,300,400",
    "--seed 4 --players ana=investor:30+cautious:20,early:3,thrifty:100,random:20,random:20",
};

TEST_EACH(a_trace_is_a_correct_log_until_it_is_changed, TRACES)
{
    run_ok("for game in 1 2 3 4 5 6; do banco trace %s --game $game --format jsonl; done > a.log",
           TRACES[_i]);
    assert_contains(run_ok("banco referee a.log"), "No fault in 6 games");
    const Run changed = run("sed '4s/\"balance\": /&1/' a.log | banco referee");
    ck_assert_int_eq(changed.status, 3);
    assert_contains(changed.out, "> 4 |");
}

TEST(traces_that_are_no_one_log_of_whole_games_are_refused)
{
    write_file("a.log", RIGHT);
    run_ok("banco trace --seed 1 --rounds 2 --format jsonl > 2; "
           "banco trace --seed 1 --rounds 3 --format jsonl > 3");
    assert_refused(run("cat 2 3 | banco referee"), 1, "other settings than the first");
    assert_refused(run("cat a.log 2 | banco referee"), 1, ":6: a trace starts here");
    assert_refused(run("sed '2s/\"die\": /&-/' 2 | banco referee"), 1, ":2: this is not a whole");
}

TEST(what_was_not_checked_as_given_gets_a_note_in_json_too)
{
    write_file("a.log", RIGHT);
    const char *json =
        run_ok("sed '2,3s/$/ owner=Zé/' a.log | " TWO "--board rivers --format json");
    assert_contains(json, "names no known player was not checked, first at line 2.");
    assert_contains(json, "In 4 turns the log's price or rent is not that of --board");
}

TEST(a_print_before_the_move_is_not_said_to_lack_its_die)
{
    const Entrant entrant = {.games = 5, .limit = 20, .prints = PRINTS_BEFORE_MOVE};
    write_file("a.log", test_keep(entrant_log(&entrant)));
    const char *report = run("banco referee a.log --rounds 20").out;
    assert_contains(report, "printed before the move");
    assert_lacks(report, "With no die=");
}

TEST(the_help_and_the_manual_show_the_two_lines_in_six_languages)
{
    ck_assert_str_eq(run_ok("banco referee --help | grep -c '(.*@end winner='"), "6\n");
    ck_assert_str_eq(run_ok("grep -c '(.*@end winner=' \"$SOURCE/man/banco-referee.1\""), "6\n");
}
