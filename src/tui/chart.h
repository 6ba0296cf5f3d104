/* The charts that the screens share. */
#pragma once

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

typedef struct {
    const double *values; /* Plot.count of them; NAN leaves a gap */
    Style style;
    char letter; /* names the line where it ends; 0 for none */
} Series;

/* Lines over a shared horizontal axis, their points spread evenly from edge to edge. */
typedef struct {
    const Series *series;
    size_t series_count;
    size_t count;
    double low, high; /* when they are equal, the axis runs from 0 to a round number that fits */
    const char *unit; /* after each label of the vertical axis; may be NULL */
    const char *first_label, *last_label; /* under the ends; NULL saves that row */
} Plot;

/* Returns the part of `area` that the lines span. */
Rect chart_plot(Canvas *canvas, Rect area, const Plot *plot);
