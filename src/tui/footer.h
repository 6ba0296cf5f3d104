/* The row of keys at the foot of every screen, made from the live bindings, and clickable. */
#pragma once

#include "tui/canvas.h"

void footer_draw(Canvas *canvas, Rect row, const Keymap *keymap);
