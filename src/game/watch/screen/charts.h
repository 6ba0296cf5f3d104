/* The charts of a match so far. */
#pragma once

#include "game/watch/screen/frame.h"

/* Balances and chances: side by side in a wide area, one above the other in a tall one. */
void viewer_charts_draw(const Frame *frame, Canvas *canvas, Rect area);
