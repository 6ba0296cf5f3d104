#include <signal.h>

#include "base/text.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static Pty *open_viewer(const char *options)
{
    return screen_open(80, 24, line_format("banco cake --seed 1 %s", options).text, "q quit");
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

TEST(the_first_screen_has_the_world_the_counts_and_six_sliders)
{
    static const char *const parts[] = {"seed 1 · run 1",
                                        "tick 0 of 200",
                                        "modest         64  32.0%",
                                        "total         200",
                                        "births 0  deaths 0",
                                        "viscosity      0.8  0 ",
                                        "distance         4  0 ",
                                        "agents         200  1 ",
                                        " 100k\n",
                                        "greedy          50  0 ",
                                        "▀"};
    Pty *pty = open_viewer("");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        screen_expect(pty, parts[i]);
    screen_after(pty, "<right>", "total         195");
    screen_after(pty, "q", "banco cake --seed 1\n");
    screen_expect_exit(pty, 0);
    screen_expect_restored(pty);
}

TEST(the_map_has_the_colours_of_its_legend)
{
    Pty *pty = open_viewer("--modest 0 --fair 0 --agents 100000");
    const VTermPos greedy = screen_find(pty, "■ greedy");
    const VTermScreenCell legend = pty_cell(pty, greedy.col, greedy.row);
    const VTermScreenCell other = pty_cell(pty, greedy.col, greedy.row - 1);
    const VTermScreenCell patches = pty_cell(pty, 5, 5);
    ck_assert(vterm_color_is_equal(&patches.fg, &legend.fg));
    ck_assert(vterm_color_is_equal(&patches.bg, &legend.fg));
    ck_assert(!vterm_color_is_equal(&other.fg, &legend.fg));
    screen_after(pty, "v", "# greedy");
}

static const char *const COLOURLESS[] = {"NO_COLOR=1", "LC_ALL=C", "TERM=vt100"};

TEST_EACH(types_have_symbols_without_colour, COLOURLESS)
{
    const Line command =
        line_format("%s banco cake --seed 1 --modest 0 --fair 0 --agents 9", COLOURLESS[_i]);
    Pty *pty = screen_open(100, 40, command.text, "q quit");
    screen_expect(pty, ". modest");
    screen_expect(pty, "o fair");
    screen_expect(pty, "# greedy");
    int on_map = 0;
    for (int y = 2; y < 28; y++)
        for (int x = 1; x <= 51; x++)
            on_map += pty_cell(pty, x, y).chars[0] == '#';
    ck_assert_int_eq(on_map, 9);
}

TEST(a_large_terminal_gets_a_half_block_a_patch)
{
    Pty *pty =
        screen_open(80, 40, "banco cake --seed 1 --agents 27000 --fair 0 --greedy 0", "q quit");
    screen_expect(pty, "27000 100.0%");
    const char *text = screen_copy(pty);
    ck_assert_int_eq(occurrences(text, "▀"), 1326); /* 51 columns by 26 rows */
    assert_contains(text, "viscosity");
}

/* Of the 800 cells, 14.8% are 118. */
TEST(the_map_shows_a_minority_in_proportion)
{
    Pty *pty = open_viewer("");
    screen_after(pty, "v<end>", "3490  14.8%");
    screen_at_rest(pty);
    int modest = 0;
    for (int i = 0; i < 800; i++)
        modest += pty_cell(pty, 1 + i % 40, 2 + i / 40).chars[0] == '.';
    ck_assert(modest == 118 || modest == 119);
}

TEST(the_title_of_the_plot_covers_no_label)
{
    Pty *pty = open_viewer("");
    screen_after(pty, "<end>", "tick 200 of 200");
    assert_contains(screen_at_rest(pty), " population\n");
    screen_expect(pty, " 100    tick 200");
}

TEST(the_viewer_says_when_the_world_is_too_crowded)
{
    screen_expect(open_viewer("--agents 100000"), "too crowded");
}

TEST(e_exports_the_run_so_far)
{
    Pty *pty = open_viewer("--ticks 9");
    screen_after(pty, "e", "nothing to draw");
    screen_after(pty, "<end>", "tick 9 of 9");
    screen_after(pty, "e<enter>", "Saved as cake.svg");
    ck_assert_str_eq(read_file("cake.svg"), run_ok("banco cake --seed 1 --ticks 9 --format svg"));
}

TEST(quitting_before_any_run_has_finished_promises_no_results)
{
    Pty *pty = open_viewer("--runs 2 --ticks 1000000");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    assert_lacks(screen_expect(pty, "before any run had finished"), "so far");
}

TEST(going_back_is_exact_across_a_change_of_sliders)
{
    Pty *pty = open_viewer("");
    screen_after(pty, "<pgdn>", "tick 10 of");
    const char *before = screen_copy(pty);
    screen_after(pty, "<pgdn>", "total         924");
    screen_after(pty, "<left><left><left><left><left><tab><home><tab>", "viscosity        0 ");
    screen_after(pty, "<right><right><right><right><right>", "tick 20 of");
    const char *steered = screen_copy(pty);
    assert_lacks(steered, "total         924");
    screen_after(pty, "<pgup>", "tick 10 of");
    ck_assert_str_eq(screen_copy(pty), before);
    screen_after(pty, "<home>g20<enter>", "tick 20 of");
    ck_assert_str_eq(screen_copy(pty), steered);
    screen_after(pty, "q", "up to your first change");
}

TEST(the_other_sliders_wait_for_a_setup)
{
    Pty *pty = open_viewer("");
    screen_after(pty, "<tab><down><down><right>", "300*");
    assert_contains(screen_expect(pty, "press r or n"), "total         200");
    screen_after(pty, "r", "total         300");
    screen_after(pty, "n", "run 2");
    screen_after(pty, "q", "banco cake --seed 1 --first-run 2 --agents 300\n");
}

TEST(a_slider_takes_a_typed_value_and_refuses_a_bad_one)
{
    Pty *pty = open_viewer("");
    screen_after(pty, "<tab>0,33<enter>", "viscosity     0.33 ");
    screen_after(pty, "<left>", "viscosity      0.3 ");
    screen_after(pty, "<enter>2<enter>", "'2' is not a number from 0 to 1.");
    screen_after(pty, "<down><down><enter>1,000<enter>", "not a whole number from 1 to 100000.");
    screen_after(pty, "<down><home><down><home><down><home>n", "are all 0");
    screen_after(pty, "<right>n", "greedy        200 100.0%");
}

TEST(the_mouse_moves_a_slider)
{
    Pty *pty = open_viewer("");
    const VTermPos parameter = screen_find(pty, "●─ 1");
    pty_drag(pty, parameter.col, parameter.row, parameter.col + 1, parameter.row);
    screen_expect(pty, "viscosity        1 ");
}

TEST(playing_pauses_at_the_planned_length_and_can_go_on)
{
    Pty *pty = open_viewer("--ticks 10");
    screen_after(pty, "++++++ ", "tick 10 of 10 · paused");
    screen_after(pty, "<right>", "tick 11 · paused");
    screen_after(pty, "<home>", "tick 0 of 10");
    screen_after(pty, "<end>", "tick 11 · paused");
}

TEST(extinction_is_announced)
{
    Pty *pty = open_viewer("--agents 2 --modest 0 --fair 0 --ticks 1000000");
    assert_lacks(screen_after(pty, "<end>p", "The population died out"), "nan");
}

TEST(help_explains_the_model_on_its_first_page)
{
    Pty *pty = open_viewer("");
    screen_after(pty, "?", "both die");
    screen_after(pty, "<end>", "Wilensky");
}

TEST(a_small_terminal_trades_the_plot_for_the_sliders)
{
    Pty *pty = open_viewer("");
    const char *whole = screen_copy(pty);
    pty_resize(pty, 20, 5);
    screen_expect(pty, "Too small");
    pty_resize(pty, 50, 15);
    screen_expect(pty, "births 0");
    screen_after(pty, "<tab>", "viscosity");
    screen_after(pty, "<tab>", "sliders");
    pty_resize(pty, 80, 24);
    screen_expect(pty, "b batch");
    ck_assert_str_eq(screen_copy(pty), whole);
}

TEST(the_panel_sums_up_many_runs_and_leads_to_one)
{
    Pty *pty = open_viewer("--ticks 10");
    screen_after(pty, "b", "100 runs played");
    screen_expect(
        pty,
        run_ok(
            "banco cake --seed 1 --ticks 10 --runs 100 | grep -o 'leads in.*runs' | tr -d '\\n'"));
    screen_after(pty, "m", "1000 runs played");
    const char *worst = run_ok(
        "banco cake --seed 1 --ticks 10 --runs 1000 | grep -o 'run [0-9]*,' | tr ',\\n' '  '");
    screen_after(pty, "<enter>", worst);
    screen_after(pty, "b", "1000 runs played");
    screen_after(pty, "<tab><tab><tab><esc>", "tick 0 of 10");
}

TEST(several_runs_open_the_panel_and_leave_their_report_on_the_console)
{
    Pty *pty = screen_open(80, 24, "banco cake --seed 1 --ticks 10 --runs 3", "3 runs played");
    screen_expect(pty, "The modest type leads in 2 of 3 runs.");
    screen_after(pty, "<down><enter>", "run 2 ");
    screen_after(pty, "<end>", "modest        104");
    screen_after(pty, "<esc>", "3 runs played");
    screen_after(pty, "q", "runs 1 to 3, at tick 10");
    screen_expect_exit(pty, 0);
}

TEST(a_long_batch_can_be_stopped_resumed_and_interrupted)
{
    Pty *pty = screen_open(80, 24, "banco cake --ticks 20 --runs 1000000", "did worst");
    screen_after(pty, " ", "stopped at");
    screen_after(pty, " ", "space stop");
    screen_after(pty, "<esc>", "space resume");
    screen_after(pty, " ", "playing: ");
    kill(pty->pid, SIGINT);
    screen_expect_exit(pty, 130);
    screen_expect(pty, "Interrupted: these are the results so far.");
    screen_expect_restored(pty);
}

TEST(the_viewer_survives_a_monkey)
{
    screen_monkey("banco cake --seed 1 --ticks 30");
}

TEST(the_panel_survives_a_monkey)
{
    screen_monkey("banco cake --seed 1 --ticks 10 --runs 20");
}
