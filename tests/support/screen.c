#include "support/screen.h"

#include <signal.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "support/run.h"
#include "support/test.h"
#include "support/waiting.h"

/* Only a failing test waits this long. */
static const Seconds PATIENCE = 40;

static const char *wait_for(Pty *pty, const char *text, bool present)
{
    const Seconds deadline = clock_now() + PATIENCE;
    while ((strstr(pty_text(pty), text) != NULL) != present) {
        const bool over = pty_exited(pty);
        if ((!pty_read(pty, 50) && over) || clock_now() > deadline)
            ck_abort_msg("%s \"%s\" on:\n%s", present ? "no" : "still", text, pty_text(pty));
    }
    return pty_text(pty);
}

/* A frame is written in pieces, so the rest may still be on its way when a text shows. */
static void finish_frame(Pty *pty)
{
    const Seconds deadline = clock_now() + 0.5;
    for (bool more = true; more && clock_now() < deadline;) {
        const bool running = !pty_exited(pty) && waiting_is_running(pty);
        more = pty_read(pty, running) || running;
    }
}

const char *screen_expect(Pty *pty, const char *text)
{
    const char *first_seen = test_keep(memory_copy_text(wait_for(pty, text, true)));
    finish_frame(pty);
    return strstr(pty_text(pty), text) ? pty_text(pty) : first_seen;
}

void screen_expect_gone(Pty *pty, const char *text)
{
    wait_for(pty, text, false);
    finish_frame(pty);
}

Pty *screen_open(int width, int height, const char *command, const char *text)
{
    Pty *pty = pty_start(width, height, command);
    screen_expect(pty, text);
    return pty;
}

const char *screen_after(Pty *pty, const char *keys, const char *text)
{
    pty_keys(pty, keys);
    return screen_expect(pty, text);
}

static const char *copy_when(Pty *pty, Waiting least)
{
    const Seconds deadline = clock_now() + PATIENCE;
    /* In this order: once the program waits, all that it drew is there to be read. */
    while (!pty_exited(pty) && waiting_of(pty) < least) {
        if (clock_now() > deadline)
            ck_abort_msg("it never waits for a key on:\n%s", pty_text(pty));
        pty_read(pty, 2);
    }
    while (pty_read(pty, 0)) {
    }
    return test_keep(memory_copy_text(pty_text(pty)));
}

const char *screen_copy(Pty *pty)
{
    return copy_when(pty, WAITING_FOR_KEY_OR_TIMER);
}

const char *screen_at_rest(Pty *pty)
{
    const char *screen = copy_when(pty, WAITING_FOR_KEY);
    ck_assert_msg(!pty->exited, "it ended on:\n%s", screen);
    return screen;
}

VTermPos screen_find(Pty *pty, const char *text)
{
    const char *row = screen_expect(pty, text);
    const char *found = strstr(row, text);
    int y = 0;
    for (; strchr(row, '\n') < found; y++)
        row = strchr(row, '\n') + 1;
    return (VTermPos){y, text_width(line_format("%.*s", (int)(found - row), row).text)};
}

void screen_click(Pty *pty, const char *text)
{
    const VTermPos place = screen_find(pty, text);
    pty_mouse(pty, 1, place.col, place.row);
}

void screen_expect_exit(Pty *pty, int status)
{
    const Seconds deadline = clock_now() + PATIENCE;
    while (!pty_exited(pty) && clock_now() < deadline)
        pty_read(pty, 10);
    while (pty_read(pty, 0)) {
    }
    if (!pty->exited)
        kill(pty->pid, SIGKILL);
    ck_assert_msg(pty->exited && pty->status == status, "status %d, not %d, after:\n%s",
                  pty->exited ? pty->status : -1, status,
                  pty->written + pty->written_size - MIN(pty->written_size, 5000));
}

void screen_expect_restored(Pty *pty)
{
    struct termios now;
    ck_assert_int_eq(tcgetattr(pty->master, &now), 0);
    ck_assert_uint_eq(now.c_lflag, pty->first_settings.c_lflag);
    ck_assert_uint_eq(now.c_iflag, pty->first_settings.c_iflag);
    ck_assert_uint_eq(now.c_oflag, pty->first_settings.c_oflag);
    ck_assert(!pty->alternate_screen && pty->cursor_visible && !pty->mouse_reported);
}

void screen_expect_ascii(const Pty *pty)
{
    for (size_t i = 0; i < pty->written_size; i++)
        if ((unsigned char)pty->written[i] >= 0x80)
            ck_abort_msg("not ASCII: %.40s", pty->written + i);
}

static void send_random_event(Pty *pty, Random *random)
{
    static const char *const special[] = {"<left>", "<right>",  "<up>",  "<down>",  "<pgup>",
                                          "<pgdn>", "<home>",   "<end>", "<enter>", "<tab>",
                                          "<esc>",  "<del>",    " ",     "é",       "<backspace>",
                                          "\033[Z", "\033[1;5Q"};
    /* No q, which would end the run, and no slash, so that nothing is saved outside the folder. */
    static const char plain[] = "abcdefghijklmnoprstuvwxyzBGNPX0123456789+-.,[]<>?";
    const int x = (int)random_below(random, (uint32_t)pty->width);
    const int y = (int)random_below(random, (uint32_t)pty->height);
    const uint32_t kind = random_below(random, 100);
    const uint32_t scale = 1 + random_below(random, 3);
    if (kind < 45)
        pty_keys(pty, special[random_below(random, COUNT_OF(special))]);
    else if (kind < 82)
        pty_keys(pty, (const char[]){plain[random_below(random, sizeof plain - 1)], '\0'});
    else if (kind < 93 && y + 1 < pty->height) /* the footer holds "quit" */
        pty_mouse(pty, kind < 90 ? 1 : 4 + (int)(kind % 2), x, y);
    else if (kind < 95 && y + 1 < pty->height)
        pty_drag(pty, x, y, x / 2, y / 2);
    else
        pty_resize(pty, 1 + (int)random_below(random, 70 * scale),
                   1 + (int)random_below(random, 25 * scale));
}

static uint64_t setting(const char *variable, uint64_t otherwise)
{
    const char *value = getenv(variable);
    return value ? strtoull(value, NULL, 10) : otherwise;
}

void screen_monkey(const char *command)
{
    screen_monkey_typing(command, NULL, 0);
}

void screen_monkey_typing(const char *command, const char *const *phrases, size_t count)
{
    Pty *pty = screen_open(80, 24, command, "q ");
    Random random = {.key = setting("MONKEY_SEED", 1)};
    for (uint64_t left = setting("MONKEY_EVENTS", 300); left > 0 && !pty_exited(pty); left--) {
        if (count > 0 && random_below(&random, 12) == 0)
            pty_keys(pty, phrases[random_below(&random, (uint32_t)count)]);
        else
            send_random_event(pty, &random);
        for (int reads = 0; reads < 20 && pty_read(pty, reads == 0 ? 3 : 0);)
            reads++;
    }
    /* A click that a resize overtook can land on "quit"; that is a clean end too. */
    const bool quit = pty_exited(pty);
    if (!quit)
        kill(pty->pid, SIGINT);
    screen_expect_exit(pty, quit ? 0 : 130);
    screen_expect_restored(pty);
    assert_lacks(pty->written, "runtime error");
}
