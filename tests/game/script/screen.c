/* On a screen, a script's failure is a message, and ends nothing. */
#include "support/screen.h"

#include "base/text.h"
#include "support/run.h"
#include "support/test.h"

static const char *const SCREENS[] = {"watch", "batch", "solve --effort 1", "design", "review"};

TEST_EACH(a_failure_is_shown_once_and_the_screen_stays, SCREENS)
{
    write_file("s.lua", "if round > 2 then return rnet end");
    Pty *pty = screen_open(
        80, 24, line_format("banco %s --seed 7 --players script:s.lua,random", SCREENS[_i]).text,
        "s.lua:1: unknown name 'rnet'");
    screen_at_rest(pty);
    screen_after(pty, "?", "banco · help");
    screen_expect_gone(pty, "unknown name");
}

TEST(a_match_waits_before_the_offer)
{
    write_file("s.lua", "if round == 2 then error('stop in round ' .. round) end");
    Pty *pty =
        screen_open(80, 24,
                    "banco watch --seed 7 --rule order=fixed --dice 1,1,1 --auto --speed 100 "
                    "--players script:s.lua,demanding",
                    "turn 2");
    screen_expect(pty, "s.lua:1: stop in round 2");
    screen_at_rest(pty);
    screen_expect(pty, "turn 2");
}

static void dismiss_failure(Pty *pty)
{
    screen_expect(pty, "s.lua:1: odd rent");
    pty_keys(pty, "<esc>");
    screen_expect_gone(pty, "odd rent");
    screen_expect(pty, "A script failed");
}

TEST(the_editor_claims_nothing_from_work_that_a_failure_ended)
{
    write_file("s.lua", "if squares[1].rent ~= 18 then error('odd rent') end return rent > 50");
    Pty *pty = screen_open(
        80, 50, "banco design --seed 1 --games 1000 --players script:s.lua,random", "Palmas");
    dismiss_failure(pty); /* in the search for a hint */
    screen_expect(pty, "The shares are not even");
    pty_keys(pty, "<tab>+");
    dismiss_failure(pty); /* in the figures */
    assert_lacks(screen_at_rest(pty), "The shares are");
    pty_keys(pty, "u");
    dismiss_failure(pty);
    pty_keys(pty, "o");
    dismiss_failure(pty);
    screen_after(pty, "q", "Stopped early: this is the best board so far.");
}
