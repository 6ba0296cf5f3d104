/* A line to type over a list to choose from: what the menu and the file chooser share. */
#pragma once

#include "tui/field.h"
#include "tui/scroll.h"

enum {
    PICKER_TYPE = ACTION_OF_SCREEN,
    PICKER_COMPLETE,
    PICKER_ACCEPT,
    PICKER_CLICK, /* on the row in Input.value */
};

/* Start from all zeros. */
typedef struct {
    Field field;
    Scroll scroll;
    Line problem; /* shown under the line, until the next input */
    bool typing;  /* the cursor is then in the field, and otherwise on the chosen row */
} Picker;

/* The line takes every character, but while it is empty the app keeps those in `app_keys`. */
void picker_bind(const Picker *picker, Keymap *keymap, const char *app_keys);
/* Edits the line, or moves among so many `rows`. True if the line changed. */
bool picker_act(Picker *picker, const Input *input, int rows);
/* Draws the line, or a `hint` while it is empty, and any problem. Takes their rows off `*area`. */
void picker_draw(const Picker *picker, Canvas *canvas, Rect *area, const char *label,
                 const char *hint);
/* Takes a row of the list off `*area`, marks it if it is chosen, and returns the rest of it. */
Rect picker_take_row(Canvas *canvas, Rect *area, int index, bool chosen);
