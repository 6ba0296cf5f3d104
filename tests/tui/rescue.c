/* Ways out that do not close the terminal. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static const int FATAL[] = {SIGABRT, SIGUSR1, SIGALRM, SIGXCPU};

TEST_EACH(a_fatal_signal_leaves_the_terminal_as_it_was, FATAL)
{
    setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0});
    Pty *pty = screen_open(80, 24, "banco --seed 42", "q quit");
    kill(pty->pid, FATAL[_i]);
    screen_expect_exit(pty, 128 + FATAL[_i]);
    screen_expect_restored(pty);
}

static long size_in_kib(const Pty *pty, const char *label)
{
    return strtol(run_ok("sed -n 's/^%s://p' /proc/%d/status", label, pty->pid), NULL, 10);
}

/* A sanitizer ends the program itself when memory runs out. */
#ifndef SANITIZED
TEST(running_out_of_memory_restores_the_terminal_and_is_said_once)
{
    Pty *pty = screen_open(80, 24, "banco life --size 8000x8000 --random 50 --seed 1", "q quit");
    screen_at_rest(pty);
    const rlim_t limit = (rlim_t)size_in_kib(pty, "VmSize") * 1024;
    ck_assert_int_eq(prlimit(pty->pid, RLIMIT_AS, &(const struct rlimit){limit, limit}, NULL), 0);
    pty_keys(pty, "rrrr");
    screen_expect_exit(pty, 1);
    screen_expect_restored(pty);
    ck_assert_ptr_nonnull(strstr(pty_text(pty), "banco: out of memory"));
    ck_assert_ptr_null(strstr(strstr(pty->written, "out of memory") + 1, "out of memory"));
}
#endif

TEST(absurd_lines_and_columns_cost_no_memory)
{
    Pty *plain = screen_open(80, 24, "banco odds", "q quit");
    Pty *absurd = screen_open(80, 24, "LINES=6000 COLUMNS=6000 banco odds", "q quit");
    ck_assert_int_lt(size_in_kib(absurd, "VmHWM"), size_in_kib(plain, "VmHWM") + 20000);
}
