/* The screen of a sweep, through a terminal. */
#include <stdlib.h>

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
