/* The help screen: what the screen below it is about, and its live keys. */
#pragma once

#include "tui/screen.h"
#include "tui/scroll.h"

typedef struct {
    Keymap keymap;
    const char *about; /* N_(), or NULL */
    Scroll scroll;
} Help;

Screen help_screen(Help *help);
