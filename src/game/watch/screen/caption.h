/* The words under the standings: what just happened, the question to a person, or the chosen
 * square. */
#pragma once

#include "game/watch/screen/frame.h"

void caption_draw(const Frame *frame, Canvas *canvas, Rect area);
void caption_draw_advice(const Frame *frame, Canvas *canvas, Rect area);
