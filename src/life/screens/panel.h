/* The words and figures beside the board. */
#pragma once

#include "life/screens/editor.h"
#include "tui/canvas.h"

enum { LIFE_PANEL_WIDTH = 30, LIFE_PANEL_HEIGHT = 18, LIFE_STRIP_HEIGHT = 2 };

/* For the header. */
Line life_panel_title(const LifeOrigin *origin);

void life_panel_draw(const LifeEditor *editor, bool drawing, Canvas *canvas, Rect area);
/* The little that fits under the board of a small terminal. */
void life_panel_draw_strip(const LifeEditor *editor, Canvas *canvas, Rect area);
