/* A sweep as charts, for its screens and its picture. They hold only the complete cells. */
#pragma once

#include "chart/heat_map.h"
#include "chart/plot.h"
#include "game/display/roster.h"
#include "game/sweep/sweep.h"

/* Every player's share of the wins along a sweep in one direction. `plot` points into the rest. */
typedef struct {
    Plot plot;
    Series series[MAX_PLAYERS];
    double shares[MAX_PLAYERS][MOST_STEPS];
    double lows[MAX_PLAYERS][MOST_STEPS], highs[MAX_PLAYERS][MOST_STEPS];
    PlotMark marks[2];
    Roster roster;
    Line parameter, best_mark, fairest_mark;
    Figure first, last;
} SweepPlot;

/* The caller frees it. */
SweepPlot *sweep_plot_new(const Sweep *sweep);

/* A grid's map of one player's share, or with NOBODY, of how close the shares are. */
HeatMap sweep_heat_map(const Sweep *sweep, Player player);

void sweep_picture(Picture *picture, const Sweep *sweep);
/* The picture of one map of a grid. */
void sweep_picture_of_map(Picture *picture, const Sweep *sweep, Player player);
