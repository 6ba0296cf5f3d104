/* The players in their order of play, with their money, properties and chances. */
#pragma once

#include "game/watch/screen/frame.h"

/* Takes its rows off the top of `*area`. */
void standings_draw(const Frame *frame, Canvas *canvas, Rect *area);
