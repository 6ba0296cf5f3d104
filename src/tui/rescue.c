#include "tui/rescue.h"

#include <curses.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

static const int FATAL_SIGNALS[] = {SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP, SIGSYS,
                                    SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

static struct {
    atomic_bool armed;
    int keyboard;
    int screen; /* a copy of standard output, which a command inside the app sends elsewhere */
    struct termios settings;
    Line sequence;
    struct sigaction previous[COUNT_OF(FATAL_SIGNALS)];
} rescue;

/* Safe in a signal handler. */
static void restore_terminal(void)
{
    if (!atomic_exchange(&rescue.armed, false))
        return;
    /* Another thread may still be drawing; what it writes from now on goes nowhere. */
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    (void)!write(rescue.screen, rescue.sequence.text, strlen(rescue.sequence.text));
    tcsetattr(rescue.keyboard, TCSANOW, &rescue.settings);
}

static void release_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &rescue.previous[i], NULL);
}

static void restore_and_end(int number)
{
    restore_terminal();
    release_signals();
    raise(number);
}

static int append_byte(int byte)
{
    line_append(&rescue.sequence, "%c", byte);
    return byte;
}

void rescue_arm(int keyboard, const struct termios *settings, const char *reports_off)
{
    /* CAN ends an escape sequence that was cut in half. */
    rescue.sequence = line_format("\030%s", reports_off);
    const char *const steps[] = {exit_attribute_mode, exit_ca_mode, keypad_local, cursor_normal};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i])
            tputs(steps[i], 1, append_byte);
    rescue.keyboard = keyboard;
    rescue.screen = dup(STDOUT_FILENO);
    rescue.settings = *settings;
    rescue.armed = true;

    memory_on_failure(restore_terminal);
    /* Curses calls exit() when it runs out of memory itself. */
    atexit(restore_terminal);
    const struct sigaction ending = {.sa_handler = restore_and_end};
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], NULL, &rescue.previous[i]);
        if (rescue.previous[i].sa_handler != SIG_IGN)
            sigaction(FATAL_SIGNALS[i], &ending, NULL);
    }
}

void rescue_disarm(void)
{
    rescue.armed = false;
    close(rescue.screen);
    release_signals();
}
