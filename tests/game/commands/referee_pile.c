/* The referee on names, summaries and several logs, small enough to work out by hand. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define TWO "banco referee --players impulsive,cautious --rounds 2 "

/* A timeout after two rounds and four turns, won by impulsive. */
static const char GAME[] = "@turn player=impulsivo die=3 square=3 balance=200 price=100 rent=10\n"
                           "@turn player=cauteloso die=5 square=5 balance=80 price=220 rent=30\n"
                           "@turn player=impulsivo die=2 square=5 balance=170 price=220 rent=30\n"
                           "@turn player=cauteloso die=1 square=6 balance=110 price=90 rent=5\n"
                           "@end winner=impulsivo\n";

static const json_t *first_log(Run result)
{
    const json_t *document = test_keep(json_loads(result.out, 0, NULL));
    ck_assert_msg(document != NULL, "no JSON in: %s%s", result.out, result.err);
    return json_array_get(json_object_get(document, "logs"), 0);
}

TEST(one_unknown_name_follows_by_elimination)
{
    write_file("a.log", GAME);
    const char *json = run_ok("sed s/impulsivo/Ana/ a.log | " TWO "--format json");
    assert_contains(json, "by how they buy: Ana=impulsive.");
}

TEST(unknown_names_are_told_by_how_they_buy)
{
    run_ok("for game in 1 2 3 4 5 6 7 8; do banco trace --seed 5 --rounds 30 --game $game "
           "--format jsonl; done | sed '/\"start\"/!{s/impulsive/rui/g; s/demanding/ana/g; "
           "s/cautious/eva/g; s/random/ivo/g}' > a.log");
    const char *json = run_ok("banco referee a.log --format json");
    assert_contains(json, "rui=impulsive");
    assert_contains(json, "ana=demanding");
    assert_contains(json, "eva=cautious");
    assert_contains(json, "ivo=random");
}

TEST(names_that_the_log_cannot_tell_are_asked_for_at_once)
{
    write_file("a.log", GAME);
    assert_refused(run("sed 's/impulsivo/ana/; s/cauteloso/rui/; s/ price.*//' a.log | " TWO), 1,
                   ":1: cannot tell which players 'ana', 'rui' are");
}

/* Rui passes as only cautious would, but Ana's wrong move is as much of a misfit. */
TEST(names_are_not_guessed_from_a_faulty_log_that_barely_tells)
{
    write_file("a.log", "@turn player=ana die=3 square=3 balance=200 price=100 rent=10\n"
                        "@turn player=rui die=5 square=5 balance=300 price=250 rent=30\n"
                        "@turn player=ana die=2 square=7 balance=110 price=90 rent=5\n");
    assert_refused(run(TWO "a.log"), 1, "cannot tell which players 'ana', 'rui' are");
    assert_contains(run_ok("head -2 a.log | " TWO "--format json"), "ana=impulsive, rui=cautious");
}

TEST(a_winner_who_is_no_player_means_that_nobody_won)
{
    write_file("a.log", GAME);
    const Run result = run("sed s/winner=.*/winner=Timeout/ a.log | " TWO);
    assert_contains(result.out, "[winner]");
    assert_contains(result.out, "The winner 'Timeout' at line 5 is no player");
}

TEST(an_alias_that_no_log_uses_gets_a_note)
{
    write_file("a.log", GAME);
    assert_contains(run_ok(TWO "a.log --alias rui=cautious"), "is called: rui.");
    write_file("summary", "impulsive: 100%\nRui: 0%\n");
    assert_lacks(run_ok("cat a.log summary | " TWO "--alias rui=cautious"), "is called");
    assert_lacks(run_ok("sed s/cauteloso/Rui/ a.log > b.log; " TWO
                        "a.log b.log --alias rui=cautious --format json"),
                 "is called");
}

TEST(a_script_is_refused)
{
    write_file("a.lua", "return true\n");
    assert_refused(run("banco referee --players script:a.lua,random -"), 2, "is a script");
    assert_refused(run("banco trace --players script:a.lua,random --format jsonl > a.log; "
                       "banco referee a.log"),
                   1, "is a script");
}

/* Each follows three games. The letters are for held, unread and wrong. */
static const struct {
    const char *summary, *answers, *said;
} SUMMARIES[] = {
    {"Timeouts: 3\nMean turns: 2.0\nimpulsive: 100%\ncautious: 0%\nBest: impulsive\n", "hhhh",
     "summary, log."},
    {"Timeouts: 3\nIt is over after 7\n", "huuu", "Right in the summary: the number of timeouts."},
    {"Timeouts: 1\nMean turns: 4\n", "whuu",
     "> 16 | Timeouts: 1\n   3 of the log's 3 games timed out."},
    {"Timeouts: -3\nMean turns: 4\n", "whuu", "> 16 | Timeouts: -3"},
    {"Timeouts: 3\nMean rounds: 3.0\n", "hwuu", "the mean is 2.00 rounds, or 4.00 turns"},
    {"Timeouts: 3\nMean rounds: NaN\n", "hwuu", "> 17 | Mean rounds: NaN"},
    {"Timeouts: 3\nimpulsive: 66.7%\ncautious: 33.3%\n", "huwu",
     "impulsive 3 (100.00%), cautious 0"},
    {"Timeouts: 3\nimpulsive: 100%\ncautious: 20%\n", "huwu", "> 18 | cautious: 20%"},
    {"Timeouts: 3\nimpulsive: 100%\ncautious: nan%\n", "huwu", "> 18 | cautious: nan%"},
    {"Timeouts: 3\nimpulsive: 1.000%\ncautious: 0.000%\n", "huwu", "> 17 | impulsive: 1.000%"},
    {"Timeouts: 3\nimpulsive: 1.0\ncautious: 0.0\n", "huhu", "No fault"},
    {"Timeouts: 3\nMost wins: Timeout\n", "huuw", "> 17 | Most wins: Timeout"},
    {"Timeouts: 3\nMost wins: cautious\n", "huuw", "> 17 | Most wins: cautious"},
    {"Timeouts: 3\nMost wins: Somebody\n", "huuu", "No fault"},
    {"Games: 300\nTimeouts: 200\n", "uuuu", "The summary is of 300 games and the log of 3"},
    {"Games: 300\nimpulsive: 20%\ncautious: 15%\n", "uuwu", "> 17 | impulsive: 20%"},
};

TEST_EACH(a_summary_holds_answer_by_answer, SUMMARIES)
{
    write_file("a.log", GAME);
    write_file("summary", SUMMARIES[_i].summary);
    const Run text = run("cat a.log a.log a.log summary | tee b.log | " TWO);
    assert_contains(text.out, SUMMARIES[_i].said);
    const json_t *log = first_log(run(TWO "b.log --format json"));
    const json_t *answers = json_object_get(log, "answers");
    const char letters[] = {*string_in(answers, "timeouts"), *string_in(answers, "mean"),
                            *string_in(answers, "wins"), *string_in(answers, "best"), '\0'};
    ck_assert_str_eq(letters, SUMMARIES[_i].answers);
    const bool wrong = strchr(letters, 'w');
    ck_assert_int_eq(text.status, wrong ? 3 : 0);
    const char *unchecked = test_keep(json_dumps(json_object_get(log, "unchecked"), 0));
    ck_assert((strstr(unchecked, "summary") != NULL) == (!wrong && strchr(letters, 'u')));
}

TEST(shares_must_add_up_though_the_log_names_no_winner)
{
    write_file("a.log", GAME);
    write_file("summary", "impulsive: 20%\ncautious: 15%\n");
    assert_contains(run("cat a.log a.log summary | sed 's/ winner.*//' | " TWO).out, "[summary]");
}

TEST(each_summary_of_a_pipe_is_of_the_games_since_the_last)
{
    write_file("a.log", GAME);
    write_file("1", "Timeouts: 1\nMean rounds: 2.0\n");
    write_file("3", "Timeouts: 3\nMean rounds: 2.0\n");
    assert_contains(run_ok("cat a.log a.log a.log 3 a.log 1 | " TWO), "There are 2 summaries.");
    assert_contains(run_ok("cat a.log 1 a.log a.log 3 | " TWO), "No fault"); /* running totals */
    assert_contains(run("cat a.log 1 a.log a.log 1 a.log 1 | " TWO).out,
                    "> 18 | Timeouts: 1\n   2 of the log's 2 games timed out.");
}

TEST(the_code_that_a_traceback_quotes_is_no_summary)
{
    write_file("a.log", GAME);
    write_file("crash", "Traceback (most recent call last):\n  File \"a.py\", line 60, in play\n"
                        "    timeouts += 7 / games\nZeroDivisionError: division by zero\n");
    const char *after = run_ok("(cat a.log; echo Timeouts: 1; cat crash) | " TWO);
    assert_contains(after, "Right in the summary: the number of timeouts.");
    const char *within = run("(cat a.log; head -2 a.log; cat crash) | " TWO).out;
    assert_contains(within, "1 fault in 2 games");
    assert_contains(within, "crashed in mid-game");
}

/* Ana moves to a wrong square, Bia passes with exactly 80 left, and Caio's log is broken. */
static void write_pile(void)
{
    write_file("a.log", GAME);
    run_ok("mkdir -p in/ana in/bia in/caio in/davi; sed '4s/square=6/square=7/' a.log > in/ana/log;"
           "sed '2s/=80/=300/; 2q' a.log > in/bia/log; echo @turn > in/caio/log; cp a.log "
           "in/davi/log");
}

TEST(a_pile_is_ranked_by_harm_within_80_columns)
{
    write_pile();
    const Run table = run(TWO "in/*/log");
    ck_assert_int_eq(table.status, 1);
    assert_contains(table.out,
                    "davi/log      1  no fault         0\n"
                    "bia/log       1  some harm        1  strategy\n"
                    "ana/log       1  great harm       1  move\n"
                    "caio/log         unreadable          this @turn line has no player=");
    assert_contains(run("LANGUAGE=pt_BR " TWO "in/*/log").out, "movimento");
    ck_assert_str_eq(run("cp in/caio/log $(printf %%090d 0); " TWO "0* in/*/log | head -6 | "
                         "LC_ALL=C.UTF-8 grep -c '.\\{80\\}'")
                         .out,
                     "0\n");
}

TEST(csv_keeps_the_order_given_and_says_why_in_english)
{
    write_pile();
    const Run csv = run("LANGUAGE=pt_BR " TWO "in/*/log --format csv");
    assert_contains(
        csv.out, "file,games,turns,correct,die,move,bonus,rent,purchase,strategy,"
                 "bankruptcy,turn-order,shuffle,reset,ending,winner,summary,readings,unchecked,");
    assert_contains(csv.out, ",error\n\"in/ana/log\",1,4,false,0,1,");
    assert_contains(csv.out, ",,\"in/caio/log:1: this @turn line has no player=");
    assert_contains(csv.err, "in/caio/log:1: esta linha");
    assert_contains(run("echo @turn | LANGUAGE=pt_BR " TWO "a.log - --format json").out,
                    "standard input:1: this @turn line has no player=");
}

TEST(reports_are_what_each_log_gets_alone)
{
    write_pile();
    ck_assert_int_eq(run(TWO "in/*/log --reports out").status, 1);
    ck_assert_str_eq(run_ok("cat out/bia-log.report.txt"), run(TWO "in/bia/log").out);
    assert_contains(run_ok("cat out/caio-log.report.txt"), "has no player=");
    run_ok("mkdir b; cp a.log b/c; cp a.log b-c; " TWO "b/c b-c --reports twins");
    ck_assert_str_eq(run_ok("LC_ALL=C ls twins"), "b-c.report-2.txt\nb-c.report.txt\n");
    assert_contains(run(TWO "a.log --reports a.log/out").err, "cannot make the folder");
}

TEST(a_row_of_the_pile_opens_its_findings_and_their_games)
{
    write_pile();
    Pty *pty = screen_open(80, 24, TWO "in/ana/log in/bia/log in/caio/log in/davi/log", "1 of 4");
    screen_after(pty, "<enter>", "What held");
    screen_after(pty, "<esc>", "1 of 4");
    screen_after(pty, "<down>", "passes when exactly 80");
    screen_after(pty, "<enter>", "300 - 220 price = 80, not 300.");
    screen_after(pty, "<enter>", "game 1 · round 1 · turn 2");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 1);
    screen_monkey(TWO "in/ana/log in/bia/log in/davi/log");
}

TEST(with_no_log_the_screen_shows_the_two_lines)
{
    Pty *pty = screen_open(80, 24, "banco referee", "@end winner={winner.name}");
    screen_after(pty, "<end>", "@roll die=4");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
}
