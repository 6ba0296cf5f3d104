/* Runs of the cake for each value of a setting, each pair of values, or each starting mix. Every
 * cell gets its first run before any gets its second, so a rough whole is there early.
 * Where nothing varies there is one cell, which is how a screen plays a plain batch. */
#pragma once

#include "base/background_batch.h"
#include "base/steps.h"
#include "cake/study/tally.h"

enum { CAKE_SWEEP_TICKS = 60, CAKE_SWEEP_RUNS = 20, CAKE_MOST_SWEEP_RUNS = 1000000 };

typedef struct {
    CakeParameter parameter;
    Steps steps;      /* for CAKE_MIX, only its count matters */
    uint32_t percent; /* between neighbouring mixes; it divides 100 */
} CakeVariation;

/* The mixes lie in a triangle, row by row: all fair at its top, all modest at its bottom left and
 * all greedy at its bottom right. */
CakeVariation cake_variation_of_mix(uint32_t percent);
/* The place in that triangle for weights that add up to 100. */
size_t cake_nearest_mix(uint32_t percent, const uint32_t weights[CAKE_KINDS]);

typedef struct {
    CakePlan plan;                             /* of each cell, but for what varies */
    CakeVariation variations[MOST_DIRECTIONS]; /* a mix is the last */
    size_t directions;
} CakeSweepPlan;

/* The values of the second direction, or 1 if there is none. */
size_t cake_sweep_across(const CakeSweepPlan *plan);
size_t cake_sweep_cells(const CakeSweepPlan *plan);
/* NULL unless the mix varies. */
const CakeVariation *cake_sweep_mix(const CakeSweepPlan *plan);
/* Whether it gives the parameter its values, alone or as a part of the mix. */
bool cake_sweep_varies(const CakeSweepPlan *plan, CakeParameter parameter);
/* Whether one setting varies, and it is not the mix. */
bool cake_sweep_is_line(const CakeSweepPlan *plan);
/* The cells of one triangle, or else all of them. */
size_t cake_sweep_map_cells(const CakeSweepPlan *plan);
CakePlan cake_sweep_cell(const CakeSweepPlan *plan, size_t cell);
/* The most runs that each cell can have. */
uint32_t cake_sweep_most_runs(const CakeSweepPlan *plan);

/* A piece is one run of one cell: the cells in order, and then all of them again. */
typedef struct {
    CakeSweepPlan plan; /* its runs are as many as are asked for now */
    size_t cells;
    CakePlan *plans;     /* by cell */
    CakeTally *tallies;  /* by cell */
    CakeCensus *endings; /* by piece, with room for the most that there can be */
    uint64_t counted;    /* the pieces in the tallies */
    BackgroundBatch pieces;
} CakeSweep;

/* Plays all of it, or until a stop. */
CakeSweep *cake_sweep_play(const CakeSweepPlan *plan, Workers workers, Progress progress);
/* The same in the background, where `pieces` controls it. */
CakeSweep *cake_sweep_start(const CakeSweepPlan *plan, uint32_t threads);
/* Brings the plan and the tallies up to the last poll of `pieces`. */
void cake_sweep_update(CakeSweep *sweep);
/* Takes NULL too. */
void cake_sweep_free(CakeSweep *sweep);
bool cake_sweep_partial(const CakeSweep *sweep);
/* How many cells have a run in their tally. They are the first ones. */
size_t cake_sweep_cells_begun(const CakeSweep *sweep);

/* How a cell's run ended; `index` is below the runs in its tally. */
CakeOutcome cake_sweep_outcome(const CakeSweep *sweep, size_t cell, uint32_t index);
/* The number of the cell's first run that ends as most do, or else of its first. */
uint32_t cake_sweep_typical_run(const CakeSweep *sweep, size_t cell);
