/* The screen of a sweep of the cake, through a terminal. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define TRIANGLE "banco cake --vary mix --runs 2 --ticks 8 --seed 1"

static Pty *open_triangle(void)
{
    return screen_open(80, 24, TRIANGLE, "2 runs in each cell");
}

TEST(the_triangle_fills_in_and_is_printed_on_quitting)
{
    Pty *pty = open_triangle();
    assert_lacks(screen_at_rest(pty), " ? all fair");
    screen_after(pty, "e<enter>", "Saved as cake.svg");
    ck_assert_str_eq(read_file("cake.svg"), run_ok(TRIANGLE " --format svg"));
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "Fairness takes over from");
}

TEST(the_arrows_go_straight_through_the_triangle)
{
    Pty *pty = open_triangle();
    screen_expect(pty, "mix 40:20:40");
    screen_after(pty, "<up><up>", "mix 30:40:30");
    screen_after(pty, "<right>", "mix 20:40:40");
    screen_after(pty, "<home><down><down>", "mix 10:80:10");
    screen_after(pty, "f<left>", "mix 15:80:5");
    screen_after(pty, "<end>", "mix 0:0:100");
}

TEST(enter_watches_the_cell_at_the_viscosity_on_show)
{
    Pty *pty = open_triangle();
    screen_after(pty, "---", "viscosity 0.5, distance");
    screen_after(pty, "<home><enter>", "tick 0 of 8");
    screen_expect(pty, "200 100.0%");
    screen_expect(pty, "0.5  0 ");
    screen_after(pty, "<esc>", "mix 0:100:0");
    screen_after(pty, "m", "20 runs in each cell");
    screen_after(pty, "+++", "2 runs in each cell");
}

TEST(a_viscosity_between_two_tenths_keeps_its_place)
{
    Pty *pty = screen_open(80, 24, TRIANGLE " --viscosity 0.25", "▸0.25");
    screen_after(pty, "+", "▸0.3");
    screen_after(pty, "--", "▸0.2 ");
    screen_after(pty, "f", "coarser");
    screen_after(pty, "+", "▸0.25");
}

static const char *const SWEEPS[] = {"mix=25", "mix=20 --vary agents=1:41:2", "viscosity=0:1:0.01",
                                     "fair=0:90:3 --vary distance=0:10:0.5"};

TEST_EACH(a_sweep_survives_random_input, SWEEPS)
{
    screen_monkey(line_format("banco cake --vary %s --ticks 2 --runs 1 --seed 1", SWEEPS[_i]).text);
}
