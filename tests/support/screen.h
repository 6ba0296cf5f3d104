/* Assertions about a program on a Pty. They wait for what they expect, never for a fixed time. */
#pragma once

#include "support/pty.h"

/* Starts the command, and waits for `text`. */
Pty *screen_open(int width, int height, const char *command, const char *text);
/* Waits until the screen shows `text`, and returns the screen. */
const char *screen_expect(Pty *pty, const char *text);
void screen_expect_gone(Pty *pty, const char *text);
/* Types `keys`, and waits for `text`. */
const char *screen_after(Pty *pty, const char *keys, const char *text);
/* A copy of the screen, once the program has handled all its input and drawn the result. */
const char *screen_copy(Pty *pty);
/* The same, once it has also stopped working and sleeps until the next key. */
const char *screen_at_rest(Pty *pty);
/* Where `text` starts, once it shows. */
VTermPos screen_find(Pty *pty, const char *text);
void screen_click(Pty *pty, const char *text);
/* Waits for the program to end with `status`. */
void screen_expect_exit(Pty *pty, int status);
/* Asserts that the terminal is as the program found it. */
void screen_expect_restored(Pty *pty);
/* Asserts that every byte written so far is ASCII. */
void screen_expect_ascii(const Pty *pty);

/* Sends seeded random keys, clicks and resizes, then asserts that the program is alive and ends
 * cleanly. MONKEY_EVENTS in the environment sets how many, and MONKEY_SEED varies them. */
void screen_monkey(const char *command);
/* The same, and now and then it types one of the phrases. */
void screen_monkey_typing(const char *command, const char *const *phrases, size_t count);
