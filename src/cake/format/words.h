/* The words that the cake's reports, pictures and screens share. */
#pragma once

#include "base/text.h"
#include "cake/study/sweep.h"

/* For options and JSON, so it never changes with the language. */
const char *cake_lottery_key(CakeLottery lottery);

const char *cake_kind_name(CakeKind kind);
char cake_kind_letter(CakeKind kind);
/* "70.1% – 73.9%" */
Line cake_interval_text(Interval interval);
/* A dash unless some run has survivors. */
Figure cake_mean_share_text(const CakeTally *tally, CakeKind kind);
/* Of the kind's mean share; a dash where there are too few runs for one. A rough one starts with a
 * tilde. */
Line cake_share_interval_text(const CakeTally *tally, CakeKind kind);

const char *cake_parameter_name(CakeParameter parameter);
/* "viscosity 0.5", or "mix 40:20:40" */
Line cake_describe_value(const CakeSettings *settings, CakeParameter parameter);
/* The same for all that varies. */
Line cake_describe_cell(const CakeSweepPlan *plan, size_t cell);
/* The settings that do not vary, and all of them. */
Line cake_describe_fixed(const CakeSweepPlan *plan);
Line cake_describe_settings(const CakeSettings *settings);

/* Each is one or more whole sentences. */
Line cake_describe_census(const CakeCensus *census);
Line cake_tally_headline(const CakePlan *plan, const CakeTally *tally);
Line cake_tally_details(const CakePlan *plan, const CakeTally *tally);
/* The last two together. */
Line cake_describe_tally(const CakePlan *plan, const CakeTally *tally);
/* What the tilde of a rough interval means; empty if none is rough. */
const char *cake_describe_roughness(const CakeTally *tally);
/* For when `runs` runs were reported before a stop. */
const char *cake_describe_interruption(uint32_t runs);
/* That the world is too crowded, and why that matters. */
const char *cake_crowded_headline(void);
Line cake_crowded_reason(const CakeSettings *settings);

/* The seed, and which runs these `runs` are. */
Line cake_describe_runs(const CakePlan *plan, uint32_t runs);
Line cake_spread_title(CakeKind kind);

/* The command that plays this plan again. */
Line cake_command(const CakePlan *plan);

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
