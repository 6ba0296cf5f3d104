/* Drawing the editor: the ring, the chosen square, and the hint or the state of the balancing. */
#pragma once

#include "game/design/screen/state.h"

enum { EDITOR_LEAST_WIDTH = 44, EDITOR_LEAST_HEIGHT = 16 };

void editor_draw(Editor *editor, Canvas *canvas, Rect area);

/* The middle of the ring: the shares, timeouts and length, before and now. */
void figures_draw(const Editor *editor, Canvas *canvas, Rect area);
int figures_height(const Editor *editor);
