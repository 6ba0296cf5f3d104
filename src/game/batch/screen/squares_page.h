/* The ring as a heat map: which properties pay back, and who buys them. */
#pragma once

#include "game/batch/live_batch.h"
#include "game/display/roster.h"
#include "tui/canvas.h"

void squares_page_draw(const LiveBatch *background, const Roster *roster, int chosen,
                       Canvas *canvas, Rect area);
