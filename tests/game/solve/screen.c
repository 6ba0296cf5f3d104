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
    screen_expect(pty, "These players carry to the next screens");
    screen_after(pty, "<esc>", "this plan");
    screen_after(pty, "p", "H human");
    screen_expect(pty, "game 2 ");
    screen_expect(pty, "P plan");
    screen_after(pty, "<esc>", "this plan");
    screen_after(pty, "b", "Most wins");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, run_ok(QUICK " | tail -n 1"));
}

TEST(a_person_takes_the_place_of_the_opponent_that_wins_least)
{
    /* The first player goes bankrupt at its first rent. */
    Pty *pty = screen_open(80, 24,
                           "banco solve --seed 1 --effort 1 --games 500 --rounds 20 --bonus 0 "
                           "--balance 1,900,900 --players poor=random,rich=cautious,random",
                           "never saw");
    screen_after(pty, "p", "H human");
    screen_expect(pty, "R rich");
    assert_lacks(screen_copy(pty), "poor");
}

TEST(a_long_search_can_be_stopped_and_says_so)
{
    Pty *pty = screen_open(80, 24, "banco solve --effort 100000", "Trying the simple strategies");
    screen_after(pty, " ", "Stopped early");
    screen_after(pty, " ", "Trying the simple strategies");
    screen_after(pty, " ", "Stopped early");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "These results are partial");
}

#define FOR_ALL "banco solve --for all --seed 4 --effort 1 --games 3000 --board beaches"

TEST(when_everyone_adapts_each_step_can_be_chosen_and_watched)
{
    Pty *pty = screen_open(80, 24, FOR_ALL, "Play settles");
    screen_expect(pty, "A cleverer reply");
    screen_after(pty, "<home>", "Everyone begins as impulsive");
    screen_after(pty, "w", "impulsive#4");
    screen_after(pty, "<esc>", "points gained");
    screen_after(pty, "<down>", "With everyone on plan A");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, run_ok(FOR_ALL " | tail -n 1"));
}

TEST(a_stop_before_everyone_has_adapted_claims_nothing)
{
    Pty *pty = screen_open(80, 24, "banco solve --for all --effort 100000", "Step 1");
    screen_after(pty, " ", "stopped before play settled");
}

static const char *const SEARCHES[] = {
    "banco solve --for all --seed 1 --effort 1 --games 50 --rounds 9",
    "banco solve --seed 1 --effort 1 --games 50 --rounds 30",
    "banco solve --seed 1 --effort 1 --games 1 --rounds 9 --random-board 0-1000000,0-1000000",
};

TEST_EACH(it_survives_random_input, SEARCHES)
{
    screen_monkey(SEARCHES[_i]);
}

TEST(a_large_terminal_lists_the_plan_and_the_games_of_each_strategy)
{
    Pty *pty =
        screen_open(200, 55, "banco solve --seed 1 --effort 1 --games 500 --rounds 50", "of 500 (");
    screen_expect(pty, "The games with random");
    screen_expect(pty, "at stake");
}

TEST(a_large_terminal_lists_every_plan_and_the_games_of_the_chosen_step)
{
    Pty *pty = screen_open(200, 55, FOR_ALL, "Play settles");
    screen_expect(pty, "Everyone begins as impulsive");
    screen_after(pty, "<home>", "impulsive #4");
    screen_expect(pty, "plan A: ");
}
