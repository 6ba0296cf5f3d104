/* A sweep of the cake as charts, for its report, its screen and its picture. */
#pragma once

#include "cake/study/sweep.h"
#include "chart/heat_map.h"
#include "chart/plot.h"

/* Who usually leads in each cell. Where the mix varies, it is the triangle that starts at cell
 * `first`; otherwise it is the whole sweep, and `first` is 0. */
HeatMap cake_leader_map(const CakeSweep *sweep, size_t first);

/* Each kind along a sweep of one setting. `plot` points into the rest. */
typedef struct {
    Plot plot;
    Series series[CAKE_KINDS];
    double values[CAKE_KINDS][MOST_STEPS];
    double lows[CAKE_KINDS][MOST_STEPS], highs[CAKE_KINDS][MOST_STEPS];
    Figure first, last;
} CakeSweepPlot;

/* The runs that each leads, or else its mean share. The caller frees it. */
CakeSweepPlot *cake_sweep_plot_new(const CakeSweep *sweep, bool leads);

void cake_sweep_picture(Picture *picture, const CakeSweep *sweep);
