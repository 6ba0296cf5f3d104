/* batch --runs, and the page on luck. */
#include <stdlib.h>

#include "game/batch/luck/report.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static const json_t *player_in_runs(const json_t *document, size_t player)
{
    return json_array_get(json_object_get(json_object_get(document, "runs"), "players"), player);
}

static double end_of_range(const json_t *player, size_t end)
{
    return json_number_value(json_array_get(json_object_get(player, "range"), end));
}

static double number_from(const char *command)
{
    return strtod(run_ok("%s", command), NULL);
}

TEST(the_runs_are_the_games_of_one_long_batch)
{
    run_ok(
        "banco batch --seed 5 --games 1600 --rounds 40 --format csv | awk -F, 'NR > 1 { "
        "run = int(($1 - 1) / 20); wins[run, $2]++; if (wins[run, $2] > most[run]) most[run]++ } "
        "END { for (run = 0; run < 80; run++) print wins[run, \"random\"] + 0, most[run] }' > "
        "wins");
    const json_t *random = player_in_runs(
        run_json("banco batch --seed 5 --games 20 --runs 80 --rounds 40 --format json"), 3);
    /* 2.5% of 80 runs is two at each end. */
    ck_assert_double_eq(end_of_range(random, 0), 5 * number_from("sort -n wins | sed -n 3p"));
    ck_assert_double_eq(end_of_range(random, 1), 5 * number_from("sort -n wins | sed -n 78p"));
    ck_assert_double_eq(number_in(random, "led"), number_from("awk '$1 == $2' wins | wc -l"));
    ck_assert_double_eq_tol(number_in(random, "win_percent"),
                            number_from("awk '{ sum += $1 } END { print sum / 16 }' wins"), 0.001);
    ck_assert_str_eq(run_ok("banco batch --seed 5 --games 20 --runs 80 --rounds 40 --format csv | "
                            "tail -n +2 | cut -d, -f13"),
                     run_ok("cut -d' ' -f1 wins"));
}

TEST(the_document_stays_that_of_run_1)
{
    json_t *document = json_deep_copy(run_json("banco batch --seed 5 --runs 3 --format json"));
    ck_assert_int_eq(json_object_del(document, "runs"), 0);
    ck_assert(json_equal(document, run_json("banco batch --seed 5 --format json")));
    json_decref(document);
}

TEST(the_luck_of_300_games_on_capitals)
{
    const json_t *demanding =
        player_in_runs(run_json("banco batch --seed 1 --runs 1000 --format json"), 1);
    ck_assert_double_eq_tol(end_of_range(demanding, 0), 31.0, 0.05);
    ck_assert_double_eq_tol(end_of_range(demanding, 1), 41.7, 0.05);
    ck_assert_double_eq_tol(number_in(demanding, "led"), 980, 10);
}

/* Wins in 100 games, the best first. */
static const Wins SHARES[] = {
    {{36, 27, 22, 15}}, {{40, 20, 20, 20}}, {{60, 40}}, {{90, 10}}, {{30, 20, 20, 10, 10, 10}}};

static Player draw_winner(const Wins *shares, unsigned short state[3])
{
    uint64_t ticket = (uint64_t)(100 * erand48(state));
    Player winner = 0;
    while (ticket >= shares->of[winner])
        ticket -= shares->of[winner++];
    return winner;
}

TEST_EACH(the_games_that_tell_first_from_second_do_so_19_times_in_20, SHARES)
{
    Tally total = {.games = 1000000};
    Player players = 0;
    for (; players < MAX_PLAYERS && SHARES[_i].of[players] > 0; players++)
        total.wins[players] = 10000 * SHARES[_i].of[players];
    Runs *runs = test_keep(runs_new(players, runs_games_to_tell(&total, players), 2000));
    unsigned short state[3] = {1, 2, 3};
    int told = 0;
    for (Tally run; runs->count < runs->asked;)
        if (runs_add_game(runs, (Outcome){.winner = draw_winner(&SHARES[_i], state)}, &run))
            told += tally_rank(&run, players).decided && tally_rank(&run, players).order[0] == 0;
    ck_assert_double_eq_tol(told / 2000.0, 0.955, 0.025);
}

TEST(no_number_of_games_is_promised_for_equal_players)
{
    assert_contains(
        run_ok("banco batch --seed 1 --players a=cautious,b=cautious --rounds 20 --runs 9"),
        "Even all 2700 games do not clearly tell first from second.");
}

TEST(a_spread_holds_every_run_once)
{
    Runs *runs = test_keep(runs_new(2, 2, 3));
    const Player winners[] = {0, 0, 0, 1, 0, 1};
    Tally run;
    for (size_t game = 0; game < COUNT_OF(winners); game++)
        runs_add_game(runs, (Outcome){.winner = winners[game]}, &run);
    const Axis axis = spread_axis(runs);
    HistogramColumn columns[4];
    spread_fill(runs, 0, &axis, columns, 4);
    /* One run at 100%, and two at 50%, which lies between two parts. */
    for (int part = 0; part < 4; part++)
        ck_assert_double_eq_tol(columns[part].height, part > 0, 1e-9);
}

TEST(too_many_games_in_all_are_refused)
{
    assert_refused(run("banco batch --games 1000000000 --runs 1001"), 2, "at most 1000 here");
}

TEST(a_warning_is_on_the_screen_and_in_english_in_the_notes)
{
    const json_t *notes = json_object_get(
        run_json(
            "LANGUAGE=pt LC_ALL=C.UTF-8 banco batch --players random:0,cautious --format json"),
        "notes");
    ck_assert_uint_eq(json_array_size(notes), 1);
    assert_contains(json_string_value(json_array_get(notes, 0)), "its coin always says no");
    screen_open(80, 24, "banco batch --players random:0,cautious", "its coin always says no");
}

TEST(the_page_follows_the_size_of_the_batch_and_leaves_its_report)
{
    Pty *pty =
        screen_open(80, 50, "banco batch --seed 3 --rounds 40 --runs 20", "Play 300 games again");
    screen_after(pty, "m", "Play 3000 games again");
    screen_after(pty, "--", "Play 30 games again");
    screen_at_rest(pty);
    screen_after(pty, "e<enter>", "luck.svg");
    screen_at_rest(pty);
    assert_contains(read_file("luck.svg"), "20 runs of 30 games");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, run_ok("banco batch --seed 3 --rounds 40 --runs 20 --games 30"));
}

TEST(a_large_terminal_shows_the_other_pages_beside_the_summary)
{
    Pty *pty = screen_open(200, 55, "banco batch --seed 42 --rounds 50", "From 10000");
    screen_expect(pty, "the mean of 300 games");
    screen_expect(pty, "by number");
}

TEST(the_sentences_count_what_the_rows_of_the_runs_show)
{
    run_ok("banco batch --seed 5 --games 120 --runs 80 --rounds 40 --format csv > runs");
    const char *report = run_ok("banco batch --seed 5 --games 120 --runs 80 --rounds 40");
    assert_contains(report, "and demanding usually wins");
    assert_contains(report,
                    line_format("In %.0f of 80 runs another player comes first.",
                                number_from("tail -n +2 runs | cut -d, -f7 | grep -vc demanding"))
                        .text);
    assert_contains(report, line_format("In %.0f runs the lead is large enough",
                                        number_from("cut -d, -f8 runs | grep -c true"))
                                .text);
}

TEST(the_margin_of_an_even_share_of_100_games_is_9_8_points)
{
    Runs *runs = test_keep(runs_new(2, 2, 1));
    Tally run;
    for (Player winner = 0; winner < 2; winner++)
        runs_add_game(runs, (Outcome){.winner = winner}, &run);
    Table table = sizes_table(runs, 1);
    ck_assert_str_eq(table_cell(&table, 0, 1)->text, "50.0\u00A0±\u00A09.8");
    table_free(&table);
}

static int marker_under(Pty *pty, const char *name)
{
    const int row = screen_find(pty, name).row + 1;
    int column = 0;
    while (column < 79 && pty_cell(pty, column, row).chars[0] != 0x25B2) /* ▲ */
        column++;
    return column;
}

/* In the batch itself demanding wins 38.7%, and impulsive a lucky 32.7%. */
TEST(the_marker_stands_at_the_share_of_this_run)
{
    Pty *pty = screen_open(80, 24, "banco batch --seed 42 --runs 50", "this run");
    screen_at_rest(pty);
    const int at_30 = screen_find(pty, "30%").col + 1, at_40 = screen_find(pty, "40%").col + 1;
    const double point = (at_40 - at_30) / 10.0;
    ck_assert_double_eq_tol(marker_under(pty, "D demanding"), at_30 + 8.7 * point, 1.5);
    ck_assert_double_eq_tol(marker_under(pty, "I impulsive"), at_30 + 2.7 * point, 1.5);
}
