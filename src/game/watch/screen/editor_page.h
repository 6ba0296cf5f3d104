/* What the editor shows, and its keys. Each takes an Editor. */
#pragma once

#include "tui/canvas.h"

void editor_page_draw(void *self, Canvas *canvas, Rect area);
void editor_page_bind(const void *self, Keymap *keymap);
