/* One line of text being typed. */
#pragma once

#include "tui/canvas.h"

typedef struct {
    Line line;
    bool pristine; /* it holds a suggestion, which the first character typed replaces */
} Field;

Field field_holding(const char *suggested);
/* Takes a character, Backspace, or Delete to clear it. False for any other key. */
bool field_edit(Field *field, Key key);
/* Draws the end of the text and a cursor, and takes the columns used off `*row`. */
void field_draw(const Field *field, Canvas *canvas, Rect *row);
