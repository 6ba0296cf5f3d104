/* The squares of a match: their names, prices, owners and tokens. */
#pragma once

#include "game/display/screen/ring.h"
#include "game/watch/screen/frame.h"

void squares_draw_ring(const Frame *frame, Canvas *canvas, const Ring *ring);
/* For a small terminal: the ring unrolled into two rows, owners above tokens. */
void squares_draw_strip(const Frame *frame, Canvas *canvas, Rect area);
