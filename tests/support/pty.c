#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "base/memory.h"
#include "base/text.h"

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    Pty *pty = user;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_visible = value->boolean;
    if (property == VTERM_PROP_MOUSE)
        pty->mouse_reported = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void send_bytes(const char *bytes, size_t size, void *user)
{
    const Pty *pty = user;
    (void)!write(pty->master, bytes, size);
}

static void run_in_child(const char *command)
{
    /* A test runner in the background passes ignored signals on. */
    for (int number = 1; number < SIGRTMIN; number++)
        signal(number, SIG_DFL);
    execl("/bin/sh", "sh", "-c", line_format("exec env %s", command).text, NULL);
    _exit(127);
}

Pty *pty_start(int width, int height, const char *command)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    /* Reachable from here, so that a test need not free them. */
    static Pty ptys[64];
    static size_t started;
    Pty *pty = &ptys[started++ % COUNT_OF(ptys)];
    *pty = (Pty){.width = width, .height = height, .vterm = vterm_new(height, width)};
    pty->written = memory_new(1, 1);
    vterm_set_utf8(pty->vterm, true);
    vterm_output_set_callback(pty->vterm, send_bytes, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);

    const struct winsize size = {.ws_row = height, .ws_col = width};
    int slave;
    if (openpty(&pty->master, &slave, NULL, NULL, &size) != 0)
        abort();
    tcgetattr(slave, &pty->first_settings);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->pid = fork();
    if (pty->pid == 0 && login_tty(slave) == 0)
        run_in_child(command);
    close(slave);
    return pty;
}

/* Sends the key whose name starts `text`, and returns the length of that name, or 0. */
static size_t send_named_key(Pty *pty, const char *text)
{
    static const struct {
        const char *name;
        VTermKey key;
    } names[] = {
        {"<left>", VTERM_KEY_LEFT},
        {"<right>", VTERM_KEY_RIGHT},
        {"<up>", VTERM_KEY_UP},
        {"<down>", VTERM_KEY_DOWN},
        {"<pgup>", VTERM_KEY_PAGEUP},
        {"<pgdn>", VTERM_KEY_PAGEDOWN},
        {"<home>", VTERM_KEY_HOME},
        {"<end>", VTERM_KEY_END},
        {"<enter>", VTERM_KEY_ENTER},
        {"<tab>", VTERM_KEY_TAB},
        {"<esc>", VTERM_KEY_ESCAPE},
        {"<del>", VTERM_KEY_DEL},
        {"<backspace>", VTERM_KEY_BACKSPACE},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strncmp(text, names[i].name, strlen(names[i].name)) == 0) {
            vterm_keyboard_key(pty->vterm, names[i].key, VTERM_MOD_NONE);
            /* A key right after Esc would be taken for Alt and that key. NUL is no key. */
            if (names[i].key == VTERM_KEY_ESCAPE)
                send_bytes("", 1, pty);
            return strlen(names[i].name);
        }
    }
    return 0;
}

void pty_keys(Pty *pty, const char *keys)
{
    while (*keys) {
        const size_t named = send_named_key(pty, keys);
        if (named == 0)
            send_bytes(keys, 1, pty);
        keys += MAX(named, 1);
    }
}

void pty_type_at_once(Pty *pty, const char *bytes)
{
    send_bytes(bytes, strlen(bytes), pty);
}

void pty_mouse(Pty *pty, int button, int x, int y)
{
    vterm_mouse_move(pty->vterm, y, x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, button, true, VTERM_MOD_NONE);
    if (button < 4)
        vterm_mouse_button(pty->vterm, button, false, VTERM_MOD_NONE);
}

void pty_drag(Pty *pty, int from_x, int from_y, int to_x, int to_y)
{
    vterm_mouse_move(pty->vterm, from_y, from_x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_move(pty->vterm, to_y, to_x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, 1, false, VTERM_MOD_NONE);
}

void pty_resize(Pty *pty, int width, int height)
{
    pty->width = width;
    pty->height = height;
    /* libvterm 0.1 reads out of bounds when it shrinks under its cursor or a wide character. The
     * program draws only in the top left corner, so it is enough to wipe it and to let it grow. */
    int rows;
    int columns;
    vterm_get_size(pty->vterm, &rows, &columns);
    vterm_input_write(pty->vterm, "\033[2J", strlen("\033[2J"));
    vterm_set_size(pty->vterm, MAX(rows, height), MAX(columns, width));
    ioctl(pty->master, TIOCSWINSZ, &(struct winsize){.ws_row = height, .ws_col = width});
    kill(pty->pid, SIGWINCH);
}

/* libvterm garbles a character that is split between two writes. */
static size_t whole_characters(const char *bytes, size_t size)
{
    for (size_t back = 1; back <= 3 && back <= size; back++) {
        const unsigned char byte = (unsigned char)bytes[size - back];
        if (byte >= 0xC0)
            return back < (byte >= 0xF0 ? 4U : byte >= 0xE0 ? 3U : 2U) ? size - back : size;
    }
    return size;
}

bool pty_read(Pty *pty, int wait_ms)
{
    enum { BLOCK = 4096 };
    if (poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, wait_ms) <= 0)
        return false;
    const size_t shown = whole_characters(pty->written, pty->written_size);
    pty->written = memory_resize(pty->written, pty->written_size + BLOCK + 1, 1);
    const ssize_t size = read(pty->master, pty->written + pty->written_size, BLOCK);
    if (size <= 0) {
        poll(NULL, 0, MIN(wait_ms, 2));
        return false;
    }
    pty->written[pty->written_size += (size_t)size] = '\0';
    vterm_input_write(pty->vterm, pty->written + shown,
                      whole_characters(pty->written, pty->written_size) - shown);
    return true;
}

VTermScreenCell pty_cell(const Pty *pty, int x, int y)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x}, &cell);
    return cell;
}

const char *pty_text(Pty *pty)
{
    const size_t row_room = 8 * (size_t)pty->width;
    char *end = pty->text = memory_resize(pty->text, (size_t)pty->height, row_room + 2);
    for (int y = 0; y < pty->height; y++) {
        const char *start = end;
        end += vterm_screen_get_text(vterm_obtain_screen(pty->vterm), end, row_room,
                                     (VTermRect){y, y + 1, 0, pty->width});
        while (end > start && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return pty->text;
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    pty->master = -1;
}

bool pty_exited(Pty *pty)
{
    int status;
    if (!pty->exited && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->exited = true;
        pty->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return pty->exited;
}
