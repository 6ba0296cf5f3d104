/* Named bars that lie on their sides, each with its interval, as plain data. */
#pragma once

#include "base/stats.h"
#include "chart/axis.h"
#include "chart/picture.h"
#include "chart/style.h"

typedef struct {
    Line name;
    double value;
    Interval interval; /* in the value's units; all zeros for none */
    Style style;
    Line text; /* after the bar: its value, as people should read it */
} ChartBar;

typedef struct {
    const ChartBar *bars;
    size_t count;
    Axis axis; /* with both ends 0, it runs to a round number that fits */
} BarChart;

void picture_add_bars(Picture *picture, const char *heading, const BarChart *chart);
/* One column of a chart that takes several, all at one scale. */
void picture_add_some_bars(Picture *picture, const char *heading, const BarChart *chart,
                           size_t first, size_t count);
