/* How long a batch's games lasted, on a logarithmic axis, with the timeouts apart. */
#pragma once

#include "game/batch/summary.h"
#include "tui/canvas.h"

void histogram_draw(const BatchSummary *summary, Canvas *canvas, Rect area);
