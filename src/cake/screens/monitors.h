/* The observer's instruments: the counts of this tick, and the plot of all ticks so far. */
#pragma once

#include "cake/study/history.h"
#include "tui/canvas.h"

enum { CAKE_COUNTS_WIDTH = 26, CAKE_COUNTS_HEIGHT = 5 };

/* It is the map's legend too, so it must know whether the map has `symbols`. */
void cake_counts_draw(Canvas *canvas, Rect area, const CakeCensus *census, bool symbols);
/* Each kind's population, or its share of the whole. */
void cake_plot_draw(Canvas *canvas, Rect area, const CakeHistory *history, bool shares);
