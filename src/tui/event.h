/* Turning the bytes that a terminal sends into keys and mouse events. */
#pragma once

#include "tui/keys.h"

typedef enum {
    EVENT_NONE,
    EVENT_REDRAW,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_DRAG,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_INTERRUPT, /* Ctrl-C */
    EVENT_END,       /* the program was told to end, or the terminal is gone */
} EventKind;

typedef struct {
    EventKind kind;
    Key key;
    int x, y;
    /* For K_PASTE: all that was pasted, until the next paste. NULL if it was over the limit. */
    const char *text;
} Event;

enum { PASTE_LIMIT_MIB = 1 };

/* Call once curses has started. */
void event_prepare(void);
/* The next event, without waiting; EVENT_NONE if no byte has arrived. */
Event event_read(void);
