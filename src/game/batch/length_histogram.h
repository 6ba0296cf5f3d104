/* How long a batch's games lasted, on a logarithmic axis, with the timeouts apart. */
#pragma once

#include "chart/histogram.h"
#include "game/batch/summary.h"

enum { MOST_LENGTH_BARS = 100 };

/* It points into itself, so do not copy it. */
typedef struct {
    Histogram histogram;
    HistogramColumn columns[MOST_LENGTH_BARS];
    Line timeouts;
} LengthHistogram;

void length_histogram_fill(LengthHistogram *chart, const BatchSummary *summary, int bars);
