/* How long a batch's games lasted, on a logarithmic axis, with the timeouts apart. */
#pragma once

#include "game/study/summary.h"
#include "tui/canvas.h"

void histogram_draw(const Survey *survey, Canvas *canvas, Rect area);
