/* Drawing bars and line charts with characters. */
#pragma once

#include "chart/plot.h"
#include "tui/canvas.h"

/* A horizontal bar over `fraction` of the top row of `area`. */
void chart_bar(Canvas *canvas, Rect area, Style style, double fraction);
/* The rows that a column reaches into, and those of them that it fills. */
typedef struct {
    Rect reached, filled;
} ColumnRows;

/* A vertical bar over `fraction` of the height of `area`. Histograms and sparklines are rows of
 * these. Anything above zero shows. */
ColumnRows chart_column(Canvas *canvas, Rect area, Style style, double fraction);

/* Returns the part of `area` that the lines span. */
Rect chart_plot(Canvas *canvas, Rect area, const Plot *plot);
/* Each series as columns in a lane of its own, under its name, all on one scale from 0. False, with
 * nothing drawn, if there are too few rows. */
bool chart_lanes(Canvas *canvas, Rect area, const Plot *plot);
