/* The panel's page of accounts: why the winner wins. */
#pragma once

#include "game/batch/live_batch.h"
#include "game/display/roster.h"
#include "tui/canvas.h"

void why_page_draw(const LiveBatch *background, const Roster *roster, Canvas *canvas, Rect area);
