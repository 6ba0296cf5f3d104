/* One line of text being typed. */
#pragma once

#include "tui/canvas.h"

typedef struct {
    Line line;
    bool pristine;       /* it holds a suggestion, which the first character typed replaces */
    size_t after_cursor; /* bytes */
} Field;

Field field_holding(const char *suggested);
/* Takes a character, Left, Right, Home, End, Backspace, Delete, Ctrl-U or Ctrl-W. False for any
 * other key. */
bool field_edit(Field *field, Key key);
/* The same, or a paste, of which it types the first line. */
void field_take(Field *field, const Input *input);
/* What it holds, without the spaces around it. */
Line field_trimmed(const Field *field);
/* Completes the path that the field holds, as far as it can. Returns the names that could follow,
 * if there are several. */
Line field_complete_path(Field *field);
/* Draws the text around the cursor, and takes the columns used off `*row`. */
void field_draw(const Field *field, Canvas *canvas, Rect *row);
