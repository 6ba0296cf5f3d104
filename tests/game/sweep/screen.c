/* The screen of a sweep, through a terminal. */
#include <stdlib.h>

#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

TEST(a_sweep_gets_a_chart_and_leaves_its_table)
{
    Pty *pty = screen_open(80, 24, "banco sweep --vary cautious=0:200:100 --games 2000 --seed 1",
                           "The best for cautious is a reserve of 0");
    screen_expect(pty, "%┤");
    screen_after(pty, "<right>", "reserve 100");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "reserve  impulsive");
}

#define GRID "banco sweep --vary cautious=0:400:200 --vary bonus=0:100:50 --games 500 --seed 1"

TEST(a_grid_gets_a_heat_map_for_each_player_and_one_of_fairness)
{
    Pty *pty = screen_open(80, 24, GRID, "The wins of cautious");
    screen_expect(pty, "↓ reserve   → bonus");
    screen_after(pty, "<home>", "reserve 0 with bonus 0:");
    screen_after(pty, "<down><right><right><right>", "reserve 200 with bonus 100:");
    screen_after(pty, "<tab>", "The best for random");
    screen_after(pty, "<tab>", "The fairest is");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "* best");
}

TEST(a_grid_opens_on_the_map_of_the_player_whose_setting_comes_second)
{
    screen_open(80, 24, "banco sweep --vary bonus=0:100:50 --vary cautious=0:400:200 --games 20",
                "The wins of cautious");
}

TEST(enter_on_a_cell_opens_its_panel)
{
    Pty *pty = screen_open(80, 24, GRID, "The wins of cautious");
    screen_after(pty, "<home><down><right>", "reserve 200 with bonus 50:");
    screen_after(pty, "<enter>", "Most wins");
    screen_expect(pty, "cautious:200");
    screen_expect(pty, "bonus 50");
    screen_after(pty, "<esc>", "reserve 200 with bonus 50:");
}

static const int THREADS[] = {1, 2};

/* The screen has a thread of its own. */
TEST_EACH(the_panel_of_a_cell_plays_on_as_many_threads_as_the_sweep, THREADS)
{
    Pty *pty =
        screen_open(80, 24, line_format(GRID " --threads %d", THREADS[_i]).text, "The wins of");
    screen_after(pty, "<enter>mmmmmmmmmm", "of 1000000000000");
    run_ok("cd /proc/%d; until grep -qx 'Threads:.%d' status; do test -e status || exit; "
           "sleep 0.1; done",
           pty->pid, THREADS[_i] + 1);
}

TEST(e_saves_the_picture_that_the_command_prints)
{
    const char *command = "banco sweep --vary cautious=0:200:100 --games 200 --seed 1";
    Pty *pty = screen_open(80, 24, command, "e picture");
    screen_after(pty, "e", "sweep.svg");
    screen_after(pty, "<enter>", "Saved as sweep.svg");
    ck_assert_str_eq(read_file("sweep.svg"), run_ok("%s --format svg", command));
    screen_after(pty, "e<enter>", "Replace it?");
}

TEST(a_grid_too_large_for_the_screen_follows_the_chosen_cell)
{
    Pty *pty = screen_open(
        60, 20, "banco sweep --vary rounds=1:30:1 --vary bonus=0:990:33 --games 1 --seed 1",
        "→ bonus");
    screen_after(pty, "<end>", "limit 30 with bonus 990");
    screen_expect(pty, " 30 ");
    screen_expect(pty, "more ←↑");
    screen_after(pty, "<home>", "limit 1 with bonus 0");
    screen_expect_gone(pty, "990");
}

TEST(a_grid_survives_random_input)
{
    screen_monkey("banco sweep --vary rules --vary cautious=0:400:10 --games 5 --seed 1");
}

/* The larger a reserve, the fewer the wins, and all three are near the bottom. */
TEST(letters_that_compete_for_a_row_keep_the_order_of_their_lines)
{
    Pty *pty = screen_open(
        80, 24,
        "banco sweep --players top=impulsive,x=cautious:250,y=cautious:300,z=cautious:9999 "
        "--vary bonus=99:100:1 --games 4000 --seed 1",
        "q quit");
    Line margin = {""};
    screen_at_rest(pty);
    for (int y = 4; y < 16; y++)
        if (pty_cell(pty, 78, y).chars[0] >= 'A' && pty_cell(pty, 78, y).chars[0] <= 'Z')
            line_append(&margin, "%c", (char)pty_cell(pty, 78, y).chars[0]);
    ck_assert_str_eq(margin.text, "TXYZ");
}

TEST(a_heat_map_has_colours_where_it_can_and_shading_elsewhere)
{
    Pty *pty = screen_open(80, 24, GRID, "The best for cautious");
    screen_at_rest(pty);
    const VTermPos corner = screen_find(pty, "↓ reserve");
    const VTermColor top = pty_cell(pty, corner.col + 6, corner.row + 1).bg;
    const VTermColor lower = pty_cell(pty, corner.col + 6, corner.row + 6).bg;
    ck_assert(!VTERM_COLOR_IS_DEFAULT_BG(&top) && !VTERM_COLOR_IS_DEFAULT_BG(&lower));
    ck_assert(!vterm_color_is_equal(&top, &lower));
    screen_open(80, 24, "env TERM=xterm " GRID, "·░▒▓█");
}

TEST(the_maps_of_a_grid_have_the_common_tab_bar)
{
    Pty *pty =
        screen_open(80, 24, GRID, "I impulsive  D demanding  C cautious  R random  Fairness");
    screen_expect(pty, "tab page");
    const VTermPos chosen = screen_find(pty, "C cautious  R"), other = screen_find(pty, "Fairness");
    ck_assert(pty_cell(pty, chosen.col, chosen.row).attrs.reverse);
    ck_assert(!pty_cell(pty, other.col, other.row).attrs.reverse);
    pty_mouse(pty, 1, other.col, other.row);
    screen_expect(pty, "The gap from the lowest share");
    screen_after(pty, "<tab>", "The wins of impulsive");
}

TEST(the_star_goes_to_the_best_cell_of_the_map_on_show)
{
    Pty *pty = screen_open(80, 24, GRID, "The best for cautious is reserve 0 with bonus 0,");
    screen_after(pty, "<end>", "reserve 400 with bonus 100:");
    screen_after(pty, "*", "reserve 0 with bonus 0:");
}
