/* The lengths of a batch's games, shared among bars on a logarithmic axis. */
#pragma once

#include "game/batch/summary.h"

enum { MOST_LENGTH_BARS = 100 };

typedef struct {
    double heights[MOST_LENGTH_BARS]; /* in games, without the timeouts */
    int count;
    double per_decade; /* bars; the axis starts at 1 */
} LengthBars;

LengthBars length_bars(const BatchSummary *summary, int count);
