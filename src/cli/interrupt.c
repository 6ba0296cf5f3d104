#include "cli/interrupt.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"
#include "base/language.h"

static atomic_bool interrupted;
static _Atomic Seconds interrupted_at;
static struct sigaction usual;

static void note_interrupt(int number)
{
    /* Inside the app, which ends in its own time and restores the terminal. */
    if (usual.sa_handler != SIG_DFL) {
        interrupted = true;
        usual.sa_handler(number);
        return;
    }
    /* timeout(1) signals twice at once, which is no sign of impatience. */
    if (!atomic_exchange(&interrupted, true)) {
        interrupted_at = clock_now();
    } else if (interrupted_at > 0 && clock_now() - interrupted_at > 0.2) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static bool is_caught(void)
{
    struct sigaction now;
    return sigaction(SIGINT, NULL, &now) == 0 && now.sa_handler == note_interrupt;
}

const atomic_bool *interrupt_catch(void)
{
    const struct sigaction noting = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    if (!is_caught())
        sigaction(SIGINT, NULL, &usual);
    /* A shell has its background jobs ignore Ctrl-C, which is meant for the foreground. */
    if (usual.sa_handler != SIG_IGN)
        sigaction(SIGINT, &noting, NULL);
    return &interrupted;
}

void interrupt_release(void)
{
    if (is_caught())
        sigaction(SIGINT, &usual, NULL);
}

void interrupt_set(bool stop)
{
    interrupted = stop;
}

void interrupt_end_program(void)
{
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
}

bool partial_ending(Format format, Error *error)
{
    error_set(error, STATUS_INTERRUPTED, "%s",
              format == FORMAT_CSV ? _("interrupted: the rows are partial") : "");
    return false;
}
