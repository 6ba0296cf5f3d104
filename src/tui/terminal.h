/* Taking the terminal over and giving it back as it was, whatever signal comes. */
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "tui/event.h"
#include "tui/rect.h"

/* Whether standard output is a terminal that can show a screen, with a keyboard to go with it. */
bool terminal_usable(void);
/* TERM, if standard output is a terminal of a type that this system does not know; or else NULL. */
const char *terminal_unknown_type(void);
bool terminal_open(Error *error);
/* Waits for an event for at most `patience`, which may be INFINITY. */
Event terminal_wait(Seconds patience);
/* Waits a millisecond. False if a key arrives, which is left for terminal_wait(). */
bool terminal_stays_idle(void);
Rect terminal_area(void);
/* Gives the terminal back, and prints `last_words` on standard error. If a signal asked the program
 * to end, it ends here, by that signal. */
void terminal_close(const char *last_words);
