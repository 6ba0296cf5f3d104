/* The panel, through a terminal. */
#include <stdlib.h>

#include "game/batch/squares/report.h"
#include "game/display/answers.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static const char *const WAYS_BACK[] = {"<esc>", "b"};

TEST_EACH(going_back_to_the_panel_asks_before_losing_decisions, WAYS_BACK)
{
    Pty *pty = screen_open(80, 24, "banco batch --seed 42 --rule order=fixed", "Wins by seat");
    screen_after(pty, "<enter><enter>ti<enter>", "your turn");
    screen_after(pty, "y", "your choice");
    screen_after(pty, WAYS_BACK[_i], "Save this match");
    screen_after(pty, "<esc>", "q quit");
    screen_expect(pty, "your choice");
    screen_after(pty, WAYS_BACK[_i], "Save this match");
    screen_after(pty, "n", "Summary");
}

TEST(a_game_of_the_panel_asks_nobody)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 42 --players human,demanding", "q quit");
    screen_after(pty, "b<enter><enter><end>", "· ended");
}

TEST(a_few_timeouts_keep_a_bar_under_their_label)
{
    Pty *pty = screen_open(80, 24, "banco batch --seed 1 --board beaches --games 3000 --bonus 90",
                           "3 of 3000");
    screen_at_rest(pty);
    const VTermPos label = screen_find(pty, " 0.1%\n");
    ck_assert_uint_eq(pty_cell(pty, label.col + 1, label.row + 1).chars[0], 0x2581); /* ▁ */
}

TEST(one_timeout_in_3000_is_not_none)
{
    ck_assert_str_eq(answer_share(1, 3000).text, "<0.1%");
    ck_assert_str_eq(answer_share(2999, 3000).text, ">99.9%");
    ck_assert_str_eq(answer_share(0, 3000).text, "0.0%");
    ck_assert_str_eq(answer_interval(&(Tally){.games = 100000}, 0).text, "0.0 – 0.1");
}

TEST(each_page_exports_its_own_picture)
{
    Pty *pty = screen_open(80, 24, "banco batch --seed 42 --rounds 50", "Wins by seat");
    screen_after(pty, "e<enter>", "batch.svg");
    screen_after(pty, "<tab><tab>", "mean of 300 games");
    screen_after(pty, "e<enter>", "why.svg");
    screen_after(pty, "<tab>", "From 10000");
    screen_after(pty, "e<enter>", "squares.svg");
    screen_at_rest(pty);
    ck_assert_str_eq(read_file("batch.svg"),
                     run_ok("banco batch --seed 42 --rounds 50 --format svg"));
    assert_contains(read_file("why.svg"), "Not bankrupt yet");
    assert_contains(read_file("why.svg"), "for the others.");
    assert_contains(read_file("squares.svg"), "Buying Fortaleza did most for the chance to win");
    assert_contains(read_file("squares.svg"), "seed 42 · 10000 games");
}

TEST(explain_opens_on_the_accounts_and_leaves_them_on_the_console)
{
    Pty *pty = screen_open(80, 70, "banco batch --seed 42 --rounds 50 --explain", "of 300 games");
    screen_at_rest(pty);
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, run_ok("banco batch --seed 42 --rounds 50 --explain"));
}

TEST(the_panel_still_explains_once_it_starts_again_from_a_position)
{
    Pty *pty = screen_open(80, 70, "banco batch --seed 42 --rounds 50 --explain", "of 300 games");
    screen_after(pty, "<enter><enter><right><right>", "turn 2");
    screen_after(pty, "x+b", "Save it?");
    screen_after(pty, "n", "Summary");
    screen_expect(pty, "from a position");
    screen_at_rest(pty);
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "In whole games:");
}

TEST(the_runs_rest_while_another_page_is_on_show)
{
    Pty *pty =
        screen_open(80, 24, "banco batch --seed 1 --bonus 0 --games 1000000", "of 1000000 (");
    screen_after(pty, "<tab>", "of 1000000000");
    screen_after(pty, "<tab><tab><tab><tab>", "Wins by seat");
    screen_at_rest(pty);
    screen_after(pty, "<tab>", "playing: ");
}

TEST(the_median_is_never_past_the_limit)
{
    screen_open(80, 24, "banco batch --seed 42 --rounds 5000 --bonus 1000", "median about 5000");
}

TEST(the_panel_shows_the_answers_and_leaves_them_on_the_console)
{
    const json_t *batch = run_json("banco batch --seed 42 --format json");
    Pty *pty = screen_open(80, 24, "banco batch --seed 42", "Wins by seat");
    screen_expect(pty, line_format("%.0f of 300", number_in(batch, "timeouts")).text);
    screen_expect(pty, line_format("%.1f rounds, %.1f turns", number_in(batch, "mean_rounds"),
                                   number_in(batch, "mean_turns"))
                           .text);
    screen_after(pty, "m", "3000 games");
    screen_after(pty, "<tab><tab>", "the mean of 3000 games");
    screen_expect(pty, "What sets demanding apart");
    screen_after(pty, "<tab><down>", "20. São Paulo");
    screen_expect(pty, "Buying it adds");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, run_ok("banco batch --seed 42 --games 3000"));
}

TEST(enter_on_a_game_watches_that_very_game_and_esc_comes_back)
{
    const char *shortest =
        run_ok("banco batch --seed 42 --format csv | tail -n +2 | sort -t, -s -k4,4n | head -n 1");
    const char *late = run_ok("banco batch --seed 42 --format csv | grep true | sed -n 2p");
    Pty *pty = screen_open(80, 24, "banco --seed 42", "turn 0");
    screen_after(pty, "b<enter>f<down><enter>",
                 line_format("game %ld ", strtol(late, NULL, 10)).text);
    screen_after(pty, "<end>", "wins on timeout");
    screen_after(pty, "<esc>", "timeouts · by number");
    screen_after(pty, "fo", "shortest first");
    pty_mouse(pty, 1, 10, 4);
    screen_expect(pty, line_format("game %ld ", strtol(shortest, NULL, 10)).text);
    screen_after(pty, "b<esc>", "game 1 ");
}

TEST(a_long_batch_answers_keys_and_can_be_stopped)
{
    Pty *pty = screen_open(80, 24, "banco batch --seed 1 --games 1000000000000", "playing: 0%");
    screen_after(pty, "<tab><tab><tab><tab>", "by number");
    screen_after(pty, "<esc>", "stopped at 0%");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "These results are partial");
}

TEST(more_ends_at_the_limit_and_esc_stops_before_it_goes_back)
{
    Pty *pty = screen_open(80, 24, "banco --seed 1", "turn 0");
    screen_after(pty, "b", "300 games");
    screen_after(pty, "mmmmmmmmmmmmmmm", "The batch is as large as it can be.");
    screen_after(pty, "<esc>", "space resume");
    screen_after(pty, "<esc>", "turn 0");
    screen_after(pty, "b", "stopped at 0%");
}

TEST(the_labels_of_a_bar_never_run_together)
{
    screen_open(80, 24, "banco sweep --vary rules --games 20 --seed 3", "C10 R 20");
}

TEST(an_interval_is_drawn_on_both_sides_of_its_share)
{
    Pty *pty = screen_open(120, 24, "banco batch --seed 42", "Wins by seat");
    screen_at_rest(pty);
    const VTermPos low = screen_find(pty, "├"), high = screen_find(pty, "┤");
    ck_assert_int_eq(low.row, high.row);
    ck_assert(pty_cell(pty, low.col, low.row).attrs.reverse);
    ck_assert(!pty_cell(pty, high.col, high.row).attrs.reverse);
}

TEST(the_list_finds_the_longest_game_that_a_player_won)
{
    const char *longest = run_ok("banco batch --seed 42 --format csv | grep ,impulsive, | "
                                 "sort -t, -s -k4,4nr | head -n 1");
    Pty *pty = screen_open(80, 24, "banco batch --seed 42", "Wins by seat");
    screen_at_rest(pty);
    screen_after(pty, "<enter>fffoo", "won by impulsive · longest first · 98 games");
    screen_after(pty, "<enter>", line_format("game %ld ", strtol(longest, NULL, 10)).text);
}

TEST(the_wins_by_seat_are_those_of_the_games)
{
    const char *share = run_ok("banco batch --seed 42 --format csv | awk -F, 'NR == 1 { "
                               "for (i = 1; i <= NF; i++) if ($i ~ /seat/) seat = i } "
                               "$seat == 1 { wins++ } END { printf \"%%.1f%%%%\", wins / 3 }'");
    Pty *pty = screen_open(80, 24, "banco batch --seed 42", "Wins by seat");
    screen_at_rest(pty);
    ck_assert_int_eq(screen_find(pty, share).row, screen_find(pty, "1st").row);
}

/* The blank rows in the list of squares, which is at the right edge. */
static int blank_rows_in_list(Pty *pty)
{
    const VTermPos corner = screen_find(pty, "┌─ The squares most");
    int rows = 0;
    for (int y = corner.row + 1; pty_cell(pty, corner.col, y).chars[0] == 0x2502; y++) { /* │ */
        bool blank = true;
        for (int x = corner.col + 1; x < pty->width - 1; x++)
            blank &= pty_cell(pty, x, y).chars[0] <= ' ';
        rows += blank;
    }
    return rows;
}

/* Demanding buys where the rent is above 50: not at Cuiabá, square 9, but from Natal on. */
TEST(a_huge_terminal_gets_more_about_why_and_about_the_squares)
{
    Pty *pty =
        screen_open(200, 55, "banco batch --seed 42 --rounds 100 --explain", "10000 games, in");
    screen_at_rest(pty);
    screen_expect(pty, "after round");
    screen_expect(pty, "95% interval");
    ck_assert_int_le(blank_rows_in_list(pty), 1);
    screen_after(pty, "<tab>", "How often each player buys each square");
    screen_expect(pty, " 0%       0%      100%     100% ");
    screen_expect(pty, "best buy");
    ck_assert_int_le(blank_rows_in_list(pty), 1);
}

TEST(the_best_and_the_worst_buy_are_among_the_squares_on_offer)
{
    BatchResults *results = test_keep(calloc(1, sizeof *results));
    results->roster.count = 2;
    results->worths.of[2][0] = (Worth){.offers = 100, .gain = -7};
    results->worths.of[4][0] = (Worth){.offers = 100, .gain = -2};
    Table table = extremes_table(results);
    ck_assert_str_eq(table_cell(&table, 0, 2)->text, "-2.0");
    ck_assert_str_eq(table_cell(&table, 0, 4)->text, "-7.0");
    ck_assert_str_eq(table_cell(&table, 1, 1)->text, "");
    table_free(&table);
}

TEST(the_largest_worths_keep_their_figures_in_a_narrow_map)
{
    const char *batch = "banco batch --seed 42 --rounds 100 --explain";
    const json_t *square =
        json_array_get(json_object_get(run_json("%s --format json", batch), "squares"), 14);
    const double cautious =
        number_in(json_array_get(json_object_get(square, "players"), 2), "worth");
    ck_assert_double_gt(cautious, 10);
    Pty *pty = screen_open(160, 45, batch, "The squares most worth buying");
    screen_after(pty, "<tab>", "From 10000");
    screen_expect(pty, line_format(" %+.0f ", cautious).text);
}
