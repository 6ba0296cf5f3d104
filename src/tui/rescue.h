/* Putting the terminal right when the program ends without closing it: by a crash, a fatal signal
 * or a lack of memory, on any thread. Curses is not safe to call then. */
#pragma once

#include <termios.h>

/* Call once curses has started, with the keyboard's settings from before that. */
void rescue_arm(int keyboard, const struct termios *settings, const char *reports_off);
void rescue_disarm(void);
