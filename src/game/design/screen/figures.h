/* The middle of the editor's ring: the shares, timeouts and length, before and now. */
#pragma once

#include "game/design/screen/state.h"

/* The rows that it needs. */
int figures_height(const Editor *editor);
void figures_draw(const Editor *editor, Canvas *canvas, Rect area);
