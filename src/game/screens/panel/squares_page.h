/* The ring as a heat map: which properties pay back, and who buys them. */
#pragma once

#include "game/format/roster.h"
#include "game/study/live_batch.h"
#include "tui/canvas.h"

void squares_page_draw(const LiveBatch *background, const Roster *roster, int chosen,
                       Canvas *canvas, Rect area);
