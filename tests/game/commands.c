/* batch and trace, as a script meets them. */
#include "game/fixture.h"
#include "game/format/answers.h"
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

TEST(settings_show_in_every_result)
{
    const char *settings =
        "--seed 1 --players cauteloso:50,EXIGENTE:40+aleatorio,cautious:50 --balance 500 --bonus 0 "
        "--rounds 70 --rule zero=out --random-board 10-20,5-60";
    const json_t *batch = run_json("banco batch --format json %s", settings);
    const json_t *shown = json_object_get(batch, "settings");
    ck_assert(number_in(shown, "balance") == 500 && number_in(shown, "bonus") == 0 &&
              number_in(shown, "rounds") == 70);
    ck_assert_str_eq(string_in(json_object_get(shown, "rules"), "zero"), "out");
    const json_t *players = json_object_get(batch, "players");
    ck_assert_str_eq(string_in(json_array_get(players, 1), "name"), "demanding:40+random");
    ck_assert_str_eq(string_in(json_array_get(players, 2), "name"), "cautious:50#2");
    const char *const commands[] = {"batch", "trace", "board", "sweep --vary rules --games 9",
                                    "verify --timeouts 1"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(run("banco %s %s", commands[i], settings).out,
                        "random boards 10-20,5-60 · balance 500 · bonus 0 · limit 70 · zero=out");
}

TEST(every_player_has_a_letter_of_its_own)
{
    const Settings settings =
        flat_settings(1, 1, "cautious,cautious,cautious,random,random,impulsive");
    const Roster roster = roster_of(&settings.lineup);
    const char letters[] = "CAURNI";
    for (Player player = 0; player < 6; player++)
        ck_assert_int_eq(roster.letters[player][0], letters[player]);
}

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
    assert_contains(trace, "cautious buys Maceió for 120: 180 is left, and it needs only 80");
    assert_contains(trace, "random buys Macapá for 75: its 50% coin said yes");
    assert_contains(trace, "cautious passes on Vitória: 0 would be left, and it keeps 80");
}

TEST(a_game_of_the_trace_is_that_game_of_the_batch)
{
    const json_t *end = run_json("banco trace --seed 8 --game 277 --format jsonl | tail -n 1");
    const Line row = line_format("\n277,%s,%.0f,%.0f,%s,8\n", string_in(end, "winner"),
                                 number_in(end, "rounds"), number_in(end, "turns"),
                                 json_is_true(json_object_get(end, "timeout")) ? "true" : "false");
    assert_contains(run_ok("banco batch --seed 8 --format csv"), row.text);
}

TEST(a_random_board_is_new_each_game_and_within_its_ranges)
{
    ck_assert_str_eq(run_ok("for game in $(seq 9); do banco board --random-board 7-9,3-4 --seed 1 "
                            "--game $game --format csv; "
                            "done | cut -d, -f2,3 | sort -u | tr '\\n' ' '"),
                     "7,3 7,4 8,3 8,4 9,3 9,4 price,rent ");
}

static const char *const MISUSES[][2] = {
    {"bacth", "did you mean 'batch'?"},
    {"batch /dev/null", "goes after --board"},
    {"batch --game 5", "did you mean '--games'?"},
    {"batch --format jsno", "did you mean 'json'?"},
    {"batch --players impulsive,cautios", "did you mean 'cautious'?"},
    {"batch --players impulsive", "expected 2 to 6 players"},
    {"batch --players random,random,random,random,random,random,random", "not 7"},
    {"batch --players random:101,random", "from 0 to 100"},
    {"batch --players random:,random", "from 0 to 100"},
    {"batch --players impulsive:3,random", "takes no number"},
    {"batch --players cautious+cautious:3,random", "the same condition twice"},
    {"batch --players human,random", "only in 'banco watch'"},
    {"watch --players human,random", "only in 'banco watch'"},
    {"watch --players human,human", "only one player may be human"},
    {"batch --rule zero=otu", "did you mean 'zero=out'?"},
    {"batch --rule limit=everything", "expected one of: limit=rounds, limit=turns"},
    {"batch --random-board 9-1,1-2", "from 9 to 1000000"},
    {"batch --random-board 1-9", "expected PRICE_LO-HI,RENT_LO-HI"},
    {"batch --random-board 1-9,1-9 --board rivers", "cannot be used together"},
    {"trace --dice 1,7", "roll 2 is '7'"},
    {"trace --coins y,,n", "coin 2 is ''"},
    {"sweep", "needs --vary"},
    {"sweep --vary cautious=1:2", "expected cautious=FROM:TO:STEP"},
    {"sweep --vary cautious=5:1:1", "TO: '1' is not a whole number from 5"},
    {"sweep --vary cautious=1:5:0", "STEP: '0'"},
    {"sweep --vary bonus=0:1000:1", "1001 values"},
    {"sweep --vary random=0:9:1 --players random,random", "exactly one such player"},
    {"verify", "needs a figure"},
    {"verify --wins 50,50", "expected 4 shares"},
    {"verify --timeouts 301", "more than the games"},
};

TEST_EACH(bad_usage_exits_2_and_says_what_is_wrong, MISUSES)
{
    assert_refused(run("banco %s", MISUSES[_i][0]), 2, MISUSES[_i][1]);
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
