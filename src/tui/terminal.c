#include "tui/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <time.h>
#include <unistd.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"

/* No display is larger, and curses needs a hundred bytes for each cell. */
enum { MOST_COLUMNS = 1200, MOST_ROWS = 400 };

/* Clicks and drags, in the encoding that has no limit on columns, and marks around a paste. */
static const char REPORTS_ON[] = "\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
static const char REPORTS_OFF[] = "\033[?2004l\033[?1006l\033[?1002l\033[?1000l";

/* Those up to SIGQUIT become events. The others end the program at once, on whichever thread. */
enum { EVENT_SIGNALS = 7 };
static const int SIGNALS[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                              SIGABRT,  SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP, SIGSYS,
                              SIGPIPE,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

/* A process has one terminal and one set of signal handlers, so this state is global. */
static struct {
    SCREEN *screen;
    FILE *keyboard;
    int signal_pipe[2]; /* events are only written here, so none can slip in before a wait */
    struct sigaction previous[COUNT_OF(SIGNALS)];
    int fatal_signal;
} terminal;

/* What puts the terminal right after a crash or a lack of memory, when curses is not safe. */
static struct {
    atomic_bool armed;
    int keyboard;
    int screen; /* a copy of standard output, which a command inside the app sends elsewhere */
    struct termios settings;
    Line sequence;
} rescue;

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

const char *terminal_unknown_type(void)
{
    const char *type = getenv("TERM");
    int status;
    if (!isatty(STDOUT_FILENO) || !type || !*type)
        return NULL;
    if (setupterm(type, STDOUT_FILENO, &status) != OK)
        return type;
    del_curterm(cur_term);
    return NULL;
}

static void note_signal(int number)
{
    const int saved = errno;
    (void)!write(terminal.signal_pipe[1], &(const unsigned char){(unsigned char)number}, 1);
    errno = saved;
}

/* Safe in a signal handler. */
static void rescue_terminal(void)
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
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &terminal.previous[i], NULL);
}

static void rescue_and_end(int number)
{
    rescue_terminal();
    release_signals();
    raise(number);
}

/* Before curses starts, which then leaves these signals alone. */
static void catch_signals(void)
{
    const struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    const struct sigaction ending = {.sa_handler = rescue_and_end};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &terminal.previous[i]);
        if (terminal.previous[i].sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], i < EVENT_SIGNALS ? &noting : &ending, NULL);
    }
}

/* Terminfo seldom says who marks a paste, but an ANSI terminal ignores a mode that it lacks. */
static bool takes_modes(void)
{
    return key_mouse || strncmp(cursor_address, "\033[", 2) == 0;
}

static void ask_for_reports(bool wanted)
{
    if (takes_modes()) {
        fputs(wanted ? REPORTS_ON : REPORTS_OFF, stdout);
        fflush(stdout);
    }
}

static int append_byte(int byte)
{
    line_append(&rescue.sequence, "%c", byte);
    return byte;
}

/* Once curses has started. */
static void arm_rescue(void)
{
    /* CAN ends an escape sequence that was cut in half. */
    rescue.sequence = line_format("\030%s", takes_modes() ? REPORTS_OFF : "");
    const char *const steps[] = {exit_attribute_mode, exit_ca_mode, keypad_local, cursor_normal};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i])
            tputs(steps[i], 1, append_byte);
    rescue.keyboard = fileno(terminal.keyboard);
    rescue.screen = dup(STDOUT_FILENO);
    rescue.armed = true;
    memory_on_failure(rescue_terminal);
    /* Curses calls exit() when it runs out of memory itself. */
    atexit(rescue_terminal);
}

/* All zeros if the terminal does not say. */
static Rect reported_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
        return (Rect){0};
    return (Rect){0, 0, MIN(size.ws_col, MOST_COLUMNS), MIN(size.ws_row, MOST_ROWS)};
}

static void adopt_size(void)
{
    const Rect size = reported_size();
    if (size.width > 0)
        resize_term(size.height, size.width);
    clearok(curscr, true);
}

/* Curses starts at the size in these variables, however absurd. */
static void set_first_size(const char *variable, int reported, int most)
{
    const char *given = getenv(variable);
    uint64_t value;
    if (reported > 0)
        setenv(variable, figure_digits((uint64_t)reported).text, 1);
    else if (given && !parse_whole(given, 1, (uint64_t)most, &value))
        unsetenv(variable);
}

static bool open_signal_pipe(void)
{
    return pipe(terminal.signal_pipe) == 0 &&
           fcntl(terminal.signal_pipe[0], F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(terminal.signal_pipe[1], F_SETFL, O_NONBLOCK) == 0 &&
           terminal.signal_pipe[0] < FD_SETSIZE;
}

bool terminal_open(Error *error)
{
    terminal.keyboard = fdopen(open_keyboard(), "r");
    if (!terminal.keyboard || tcgetattr(fileno(terminal.keyboard), &rescue.settings) != 0 ||
        !open_signal_pipe())
        return FAIL(error, _("cannot open the terminal"));
    set_first_size("COLUMNS", reported_size().width, MOST_COLUMNS);
    set_first_size("LINES", reported_size().height, MOST_ROWS);
    catch_signals();
    terminal.screen = newterm(NULL, stdout, terminal.keyboard);
    if (!terminal.screen) {
        release_signals();
        return FAIL(error, _("cannot open the terminal"));
    }
    arm_rescue();
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    typeahead(-1);
    event_prepare();
    adopt_size();
    ask_for_reports(true);
    return true;
}

static void restore_terminal(void)
{
    ask_for_reports(false);
    endwin();
    /* Some terminals hide the cursor again when the alternate screen ends. */
    if (cursor_normal)
        putp(cursor_normal);
    fflush(stdout);
}

void terminal_close(const char *last_words)
{
    restore_terminal();
    fputs(last_words, stderr);
    rescue.armed = false;
    close(rescue.screen);
    delscreen(terminal.screen);
    fclose(terminal.keyboard);
    release_signals();
    close(terminal.signal_pipe[0]);
    close(terminal.signal_pipe[1]);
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
    ask_for_reports(true);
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

/* Waits for a key or a signal, and says whether the keyboard is ready. It uses select(), because
 * poll() does not work on the terminals of macOS. */
static bool keyboard_ready(Seconds patience)
{
    const int keyboard = fileno(terminal.keyboard);
    fd_set sources;
    FD_ZERO(&sources);
    FD_SET(keyboard, &sources);
    FD_SET(terminal.signal_pipe[0], &sources);
    const long milliseconds = isinf(patience) ? 0 : lround(ceil(fmax(patience, 0) * 1000));
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    return pselect(MAX(keyboard, terminal.signal_pipe[0]) + 1, &sources, NULL, NULL,
                   isinf(patience) ? NULL : &limit, NULL) > 0 &&
           FD_ISSET(keyboard, &sources);
}

Event terminal_wait(Seconds patience)
{
    Event event = pending_event();
    if (event.kind != EVENT_NONE)
        return event;
    const bool ready = keyboard_ready(patience);
    event = pending_event();
    /* A terminal that reports input but gives none has gone away. */
    if (event.kind == EVENT_NONE && ready)
        event.kind = EVENT_END;
    return event;
}

bool terminal_stays_idle(void)
{
    nanosleep(&(const struct timespec){.tv_nsec = 1000000}, NULL);
    return !keyboard_ready(0);
}

Rect terminal_area(void)
{
    return (Rect){0, 0, COLS, LINES};
}
