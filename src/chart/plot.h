/* A line chart as plain data, apart from any way of drawing it. */
#pragma once

#include <stddef.h>

#include "base/stats.h"
#include "chart/axis.h"
#include "chart/picture.h"
#include "chart/style.h"

typedef struct {
    const double *values; /* Plot.count of them; NAN leaves a gap */
    Style style;
    char letter; /* names the line where it ends; 0 for none */

    /* For a picture; each may be NULL. */
    const char *name;           /* stands for the letter there */
    const double *lows, *highs; /* a band around the line, such as its 95% interval */
} Series;

/* A place on the horizontal axis that a picture points out. */
typedef struct {
    double at;
    Line text; /* a few words; left out if there is no room */
    Colour colour;
} PlotMark;

/* Lines over a shared horizontal axis, their points spread evenly from edge to edge. */
typedef struct {
    const Series *series;
    size_t series_count;
    size_t count;
    double low, high; /* when they are equal, the axis runs from 0 to a round number that fits */
    const char *unit; /* after each label of the vertical axis; may be NULL */
    const char *first_label, *last_label; /* under the ends; NULL saves that row */

    /* For a picture. */
    const char *measure;  /* the title of the vertical axis */
    Axis across;          /* `low` is at the first point, and `high` at the last */
    const double *places; /* where each point is on that axis, rising; NULL if evenly spread */
    const PlotMark *marks;
    size_t mark_count;
} Plot;

enum { MOST_STORED_POINTS = 1000 };

/* A plot, with room for what it points to. Do not copy it. */
typedef struct {
    Plot plot;
    Series series[SERIES_COLOURS];
    double values[SERIES_COLOURS][MOST_STORED_POINTS];
    double lows[SERIES_COLOURS][MOST_STORED_POINTS], highs[SERIES_COLOURS][MOST_STORED_POINTS];
    double places[MOST_STORED_POINTS];
    PlotMark marks[2];
    Line title, first_label, last_label; /* of the horizontal axis */
} PlotStore;

/* Its ends are those that the plot gives, or else whole numbers that fit its values. */
Axis plot_vertical_axis(const Plot *plot);

/* Lines of any length are thinned to what can be seen, and keep their peaks and dips. */
void picture_add_plot(Picture *picture, const char *heading, const Plot *plot);
