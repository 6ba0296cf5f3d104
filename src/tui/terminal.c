#include "tui/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "base/language.h"

static const int SIGNALS[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* A process has one terminal and one set of signal handlers, so this state is global. */
static struct {
    SCREEN *screen;
    FILE *keyboard;
    int signal_pipe[2]; /* handlers only write here, so no signal can slip in before a wait */
    struct sigaction previous[COUNT_OF(SIGNALS)];
    int fatal_signal;
} terminal;

/* Standard input may be a file that the command reads. */
static int open_keyboard(void)
{
    return isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
}

bool terminal_usable(void)
{
    const char *type = getenv("TERM");
    int status;
    if (!isatty(STDOUT_FILENO) || !type || !*type || setupterm(type, STDOUT_FILENO, &status) != OK)
        return false;
    const bool addressable = cursor_address != NULL;
    del_curterm(cur_term);
    const int keyboard = open_keyboard();
    return keyboard >= 0 && close(keyboard) == 0 && addressable;
}

static void note_signal(int number)
{
    const int saved = errno;
    (void)!write(terminal.signal_pipe[1], &(const unsigned char){(unsigned char)number}, 1);
    errno = saved;
}

/* Before curses starts, which then leaves these signals alone. */
static void catch_signals(void)
{
    const struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &terminal.previous[i]);
        if (terminal.previous[i].sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &noting, NULL);
    }
}

static void release_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &terminal.previous[i], NULL);
    close(terminal.signal_pipe[0]);
    close(terminal.signal_pipe[1]);
}

/* Clicks and drags, in the encoding that has no limit on columns. */
static void report_mouse(bool wanted)
{
    if (key_mouse) {
        fputs(wanted ? "\033[?1000h\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l\033[?1000l",
              stdout);
        fflush(stdout);
    }
}

static void adopt_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, true);
}

bool terminal_open(Error *error)
{
    terminal.keyboard = fdopen(open_keyboard(), "r");
    if (!terminal.keyboard || pipe2(terminal.signal_pipe, O_NONBLOCK | O_CLOEXEC) != 0)
        return FAIL(error, _("cannot open the terminal"));
    catch_signals();
    terminal.screen = newterm(NULL, stdout, terminal.keyboard);
    if (!terminal.screen) {
        release_signals();
        return FAIL(error, _("cannot open the terminal"));
    }
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, true);
    typeahead(-1);
    event_prepare();
    adopt_size();
    report_mouse(true);
    return true;
}

static void restore_terminal(void)
{
    report_mouse(false);
    endwin();
    /* Some terminals hide the cursor again when the alternate screen ends. */
    if (cursor_normal)
        putp(cursor_normal);
    fflush(stdout);
}

void terminal_close(void)
{
    restore_terminal();
    delscreen(terminal.screen);
    fclose(terminal.keyboard);
    release_signals();
    if (terminal.fatal_signal)
        raise(terminal.fatal_signal);
}

static void suspend(void)
{
    restore_terminal();
    struct sigaction ours;
    sigaction(SIGTSTP, &(const struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    /* The user may have changed the terminal's settings meanwhile; those are the ones to keep. */
    def_shell_mode();
    refresh();
    report_mouse(true);
}

static Event handle_signal(int number)
{
    if (number == SIGINT)
        return (Event){.kind = EVENT_INTERRUPT};
    if (number == SIGTERM || number == SIGHUP || number == SIGQUIT) {
        terminal.fatal_signal = number;
        return (Event){.kind = EVENT_END};
    }
    if (number == SIGTSTP)
        suspend();
    if (number == SIGCONT)
        reset_prog_mode();
    adopt_size();
    return (Event){.kind = EVENT_REDRAW};
}

static Event pending_event(void)
{
    unsigned char number;
    return read(terminal.signal_pipe[0], &number, 1) == 1 ? handle_signal(number) : event_read();
}

Event terminal_wait(Seconds patience)
{
    Event event = pending_event();
    if (event.kind != EVENT_NONE)
        return event;
    struct pollfd sources[] = {{.fd = fileno(terminal.keyboard), .events = POLLIN},
                               {.fd = STDOUT_FILENO},
                               {.fd = terminal.signal_pipe[0], .events = POLLIN}};
    poll(sources, COUNT_OF(sources), isinf(patience) ? -1 : (int)ceil(fmax(patience, 0) * 1000));
    event = pending_event();
    /* If the terminal polls as readable but gives no input, it has been closed. */
    if (event.kind == EVENT_NONE && (sources[0].revents || sources[1].revents))
        event.kind = EVENT_END;
    return event;
}

bool terminal_stays_idle(void)
{
    return poll(&(struct pollfd){.fd = fileno(terminal.keyboard), .events = POLLIN}, 1, 1) == 0;
}

Rect terminal_area(void)
{
    return (Rect){0, 0, COLS, LINES};
}
