/* Columns that stand side by side over a range, as plain data. */
#pragma once

#include "chart/axis.h"
#include "chart/picture.h"
#include "chart/style.h"

typedef struct {
    double height;
    Colour colour;
    const char *text; /* over the column, if there is room; may be NULL */
} HistogramColumn;

typedef struct {
    const HistogramColumn *columns; /* a few hundred at most */
    size_t count;
    /* The columns share it equally. For one column each of 0 to N, it runs from -0.5 to N + 0.5. */
    Axis across;
    Axis up; /* with both ends 0, it runs to a round number that fits */

    /* A column apart, for what has no place on the axis. It is cut short if it would dwarf the
     * others, so give it a text. There is none if the name is NULL. */
    const char *apart_name;
    HistogramColumn apart;

    /* Names all that lies from a place on the axis onwards, unless the name is NULL. */
    const char *tail_name;
    double tail_start;
} Histogram;

/* Shares `amount` among the columns that lie under `from` to `to`, which are counted in columns. */
void histogram_share_out(HistogramColumn *columns, int count, double from, double to,
                         double amount);
/* What the columns are scaled to: the tallest's height, or up to twice that for the one apart. */
double histogram_scale(const Histogram *histogram);
void picture_add_histogram(Picture *picture, const char *heading, const Histogram *histogram);
