/* The pages of the panel that only show. The list of games, which also acts, is in games.h. */
#pragma once

#include "game/batch/live_batch.h"
#include "game/display/roster.h"
#include "tui/canvas.h"

/* The four answers, and how sure they are. */
void summary_page_draw(const LiveBatch *background, const Roster *roster, Canvas *canvas,
                       Rect area);
/* The players' accounts: why the winner wins. */
void why_page_draw(const LiveBatch *background, const Roster *roster, Canvas *canvas, Rect area);
/* The ring as a heat map: which properties pay back, and who buys them. */
void squares_page_draw(const LiveBatch *background, const Roster *roster, int chosen,
                       Canvas *canvas, Rect area);
