/* A sweep as charts, for its screens and its picture. They hold only the complete cells. */
#pragma once

#include "chart/heat_map.h"
#include "chart/plot.h"
#include "game/display/roster.h"
#include "game/sweep/sweep.h"

/* Every player's share of the wins along a sweep in one direction. The roster must outlive it. */
void sweep_plot(PlotStore *store, const Sweep *sweep, const Roster *roster);
/* A grid's map of one player's share, or with NOBODY, of how close the shares are. */
HeatMap sweep_heat_map(const Sweep *sweep, Player subject);

void sweep_picture(Picture *picture, const Sweep *sweep);
/* The picture of one map of a grid. */
void sweep_picture_of_map(Picture *picture, const Sweep *sweep, Player subject);
