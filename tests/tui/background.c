/* Work that is out of sight leaves the cores alone. */
#include <time.h>

#include "support/screen.h"
#include "support/test.h"

/* Waits for a fifth of a second in which the program does not use the processor at all. */
static void expect_rest(Pty *pty)
{
    clockid_t clock;
    ck_assert_int_eq(clock_getcpuclockid(pty->pid, &clock), 0);
    struct timespec before = {0}, now = {0};
    for (int looks = 0; looks < 100; looks++, before = now) {
        screen_copy(pty);
        nanosleep(&(const struct timespec){.tv_nsec = 200000000}, NULL);
        ck_assert_int_eq(clock_gettime(clock, &now), 0);
        if (now.tv_sec == before.tv_sec && now.tv_nsec == before.tv_nsec)
            return;
    }
    ck_abort_msg("it never rests on:\n%s", pty_text(pty));
}

static const char *const LONG_JOBS[] = {"banco cake --ticks 30 --runs 1000000",
                                        "banco batch --games 1000000000"};

TEST_EACH(a_covered_screen_rests_and_then_works_on, LONG_JOBS)
{
    Pty *pty = screen_open(80, 24, LONG_JOBS[_i], "playing: ");
    screen_after(pty, ":odds<enter>", "Binomial");
    expect_rest(pty);
    screen_after(pty, "<esc>", "playing: ");
    screen_expect_gone(pty, screen_copy(pty));
    screen_after(pty, ":odds<enter>", "Binomial");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
}

TEST(of_the_cakes_triangles_only_the_one_on_show_plays)
{
    Pty *pty = screen_open(80, 24, "banco cake --vary mix --runs 10000", "playing: ");
    screen_after(pty, "+", "viscosity 0.9");
    screen_after(pty, " ", "stopped at");
    expect_rest(pty);
}
