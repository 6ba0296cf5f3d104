/* The turns so far, the latest at the bottom. A click on one goes to it. */
#pragma once

#include "game/watch/screen/frame.h"

/* A turn gets only what was done, or its whole story if `in_full`. */
void log_draw(const Frame *frame, Canvas *canvas, Rect area, bool in_full);
