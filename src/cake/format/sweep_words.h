/* A sweep of the cake in words, for its report, its picture and its screen alike. */
#pragma once

#include "base/text.h"
#include "cake/study/sweep.h"

const char *cake_parameter_name(CakeParameter parameter);
/* "viscosity 0.5", or "mix 40:20:40" */
Line cake_describe_value(const CakeSettings *settings, CakeParameter parameter);
/* The same for all that varies. */
Line cake_describe_cell(const CakeSweepPlan *plan, size_t cell);
/* The settings that do not vary. */
Line cake_describe_fixed(const CakeSweepPlan *plan);
/* The seed, the runs of each cell and the tick. */
Line cake_sweep_heading(const CakeSweep *sweep);

/* The share of their runs that the fair lead, over `count` cells from `first` on. */
double cake_fair_leads(const CakeSweep *sweep, size_t first, size_t count);
/* From how many mixes fairness takes over, in the triangle that starts at cell `first`. */
Line cake_describe_basin(const CakeSweep *sweep, size_t first);
/* A heading for that triangle, among those for other values. */
Line cake_describe_triangle(const CakeSweep *sweep, size_t first);
/* How to read the map of leaders. */
const char *cake_sweep_map_key(const CakeSweepPlan *plan);
/* What the whole sweep shows, as a sentence. */
Line cake_sweep_finding(const CakeSweep *sweep);
/* Each of these is empty if there is nothing to say. */
Line cake_sweep_crowding(const CakeSweep *sweep);
Line cake_sweep_interruption(const CakeSweep *sweep);
