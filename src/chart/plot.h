/* A line chart as plain data, apart from any way of drawing it. */
#pragma once

#include <stddef.h>

#include "chart/style.h"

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

typedef struct {
    double low, high;
} PlotRange;

/* The ends of the vertical axis: those that the plot gives, or else ones that fit its values. */
PlotRange plot_range(const Plot *plot);
