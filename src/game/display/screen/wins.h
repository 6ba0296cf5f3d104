/* The table of a batch's wins, for the panel and the sweep alike. */
#pragma once

#include "game/display/roster.h"
#include "game/play/tally.h"
#include "tui/canvas.h"

/* A heading and a bar for each player, best first. Takes its rows off `*area`. */
void wins_draw(Canvas *canvas, Rect *area, const Roster *roster, const Tally *tally);
