/* The panel's first page: the four answers, and how sure they are. */
#pragma once

#include "game/batch/live_batch.h"
#include "game/display/roster.h"
#include "tui/canvas.h"

void summary_page_draw(const LiveBatch *background, const Roster *roster, Canvas *canvas,
                       Rect area);
