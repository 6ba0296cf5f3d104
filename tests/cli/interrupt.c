/* Ctrl-C on the command line. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

TEST(ctrl_c_prints_what_there_is_and_stops_a_loop_of_the_shell)
{
    Pty *pty = screen_open(
        100, 40,
        "bash -c 'for i in 1 2; do banco batch --games 1e12 --format text; echo next; done'",
        " a second");
    pty_keys(pty, "\003");
    screen_expect_exit(pty, 130);
    assert_contains(pty_text(pty), "Most wins");
    assert_lacks(pty_text(pty), "next");
}

/* The rows do not fit in the pipe, so the batch is still playing when the signal comes. */
TEST(ctrl_c_stays_ignored_if_it_was_ignored_at_the_start)
{
    ck_assert_str_eq(run_ok("mkfifo rows; trap '' INT; "
                            "banco batch --games 50000 --board beaches --format csv >rows & "
                            "{ read -r heading; kill -INT $!; wc -l; } <rows; wait $!"),
                     "50000\n");
}
