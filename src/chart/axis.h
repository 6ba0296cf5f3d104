/* An axis of a chart, as plain data, and the round values that are marked on it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

typedef struct {
    const char *title; /* what it measures; may be NULL */
    double low, high;
    const char *unit; /* after each label; may be NULL */
    bool whole;       /* only whole numbers are marked */
    bool logarithmic; /* then `low` is above 0 */
} Axis;

enum { MOST_TICKS = 24 };

typedef struct {
    double values[MOST_TICKS];
    size_t count;
} Ticks;

/* Where `value` lies, from 0 at the low end to 1 at the high end, and never outside them. */
double axis_place(const Axis *axis, double value);
/* Round values that cut the axis into at most `parts` parts. */
Ticks axis_ticks(const Axis *axis, int parts);
Line axis_label(const Axis *axis, double value);
/* A round number, `highest` or a little more, for the end of an axis that starts at 0. */
double axis_round_top(double highest);
