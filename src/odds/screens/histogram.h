/* The chance of each count as bars, with the counted tail marked. */
#pragma once

#include "odds/model/odds.h"
#include "tui/canvas.h"

enum { ODDS_HISTOGRAM_LEAST_HEIGHT = 4 };

/* A click on a bar sends `pick`, with the bar's first count as the value. */
void odds_histogram_draw(Canvas *canvas, Rect area, const OddsTable *table, uint64_t at_least,
                         Action pick);
