/* The panel's first page: the four answers, and how sure they are. */
#pragma once

#include "game/format/roster.h"
#include "game/study/background_batch.h"
#include "tui/canvas.h"

void summary_draw(const Inquiry *inquiry, const Roster *roster, Canvas *canvas, Rect area);
