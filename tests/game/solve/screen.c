/* The screen of banco solve, through a terminal. */
#include "support/screen.h"
#include "support/run.h"
#include "support/test.h"

#define QUICK "banco solve --seed 4 --effort 2 --games 3000 --for demanding"

TEST(the_plan_can_be_watched_and_played_against_and_stays_on_the_console)
{
    Pty *pty = screen_open(80, 24, QUICK, "never saw");
    screen_after(pty, "<down>", "20. São Paulo: price 290, rent 140. Never buying it would lose");
    screen_after(pty, "w", "game 1 ");
    screen_expect(pty, "P plan");
    screen_after(pty, "<esc>", "this plan");
    screen_after(pty, "p", "H human");
    screen_expect(pty, "P plan");
    screen_after(pty, "<esc>", "this plan");
    screen_after(pty, "b", "Most wins");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, run_ok(QUICK " | tail -n 1"));
}

TEST(a_long_search_can_be_stopped_and_says_so)
{
    Pty *pty = screen_open(80, 24, "banco solve --effort 100000", "Trying the short entries");
    screen_after(pty, " ", "Stopped early");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "These results are partial");
}

static const char *const SEARCHES[] = {
    "banco solve --seed 1 --effort 1 --games 50 --rounds 30",
    "banco solve --seed 1 --effort 1 --games 1 --rounds 9 --random-board 0-1000000,0-1000000",
};

TEST_EACH(it_survives_random_input, SEARCHES)
{
    screen_monkey(SEARCHES[_i]);
}
