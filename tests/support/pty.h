/* A program on a pseudo-terminal, seen through libvterm as a user would see it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct {
    pid_t pid;
    int master; /* -1 once the terminal is gone */
    int width, height;
    VTerm *vterm;
    struct termios first_settings;
    bool alternate_screen, cursor_visible, mouse_reported;
    char *written; /* every byte that the program has written */
    size_t written_size;
    char *text;
    bool exited;
    int status; /* as a shell gives it: 128 + N after signal N */
} Pty;

/* Runs a shell command; "VARIABLE=value banco …" works, and the program keeps the pid. */
Pty *pty_start(int width, int height, const char *command);
/* Types text, in which <left> <right> <up> <down> <pgup> <pgdn> <home> <end> <enter> <tab> <esc>
 * <backspace> and <del> are those keys. */
void pty_keys(Pty *pty, const char *keys);
/* Sends bytes in one piece, as a terminal sends those of one key. */
void pty_type_at_once(Pty *pty, const char *bytes);
/* Button 1 clicks; 4 and 5 turn the wheel up and down. */
void pty_mouse(Pty *pty, int button, int x, int y);
void pty_drag(Pty *pty, int from_x, int from_y, int to_x, int to_y);
void pty_resize(Pty *pty, int width, int height);
/* Takes in what the program writes within `wait_ms`. False if it wrote nothing. */
bool pty_read(Pty *pty, int wait_ms);
/* The screen's rows, without trailing blanks, valid until the next call. */
const char *pty_text(Pty *pty);
VTermScreenCell pty_cell(const Pty *pty, int x, int y);
/* Closes the terminal under the program. */
void pty_hang_up(Pty *pty);
/* Whether the program has ended; never waits. */
bool pty_exited(Pty *pty);
