/* Runs of the cake for each value of a setting, each pair of values, or each starting mix. Every
 * cell gets its first run before any gets its second, so a rough whole is there early. */
#pragma once

#include "base/steps.h"
#include "cake/study/tally.h"

/* The three weights are in the order of CakeKind, so that a kind is its own parameter. */
typedef enum {
    CAKE_VARY_AGENTS = CAKE_KINDS,
    CAKE_VARY_VISCOSITY,
    CAKE_VARY_DISTANCE,
    CAKE_VARY_MIX,
    CAKE_PARAMETERS,
} CakeParameter;

enum { CAKE_SWEEP_TICKS = 60, CAKE_SWEEP_RUNS = 20, CAKE_MOST_SWEEP_RUNS = 1000000 };

typedef struct {
    CakeParameter parameter;
    Steps steps;      /* for CAKE_VARY_MIX, only its count matters */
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
/* Whether one setting varies, and it is not the mix. */
bool cake_sweep_is_line(const CakeSweepPlan *plan);
/* The cells of one triangle, or else all of them. */
size_t cake_sweep_map_cells(const CakeSweepPlan *plan);
CakePlan cake_sweep_cell(const CakeSweepPlan *plan, size_t cell);
/* The most runs that each cell can have. */
uint32_t cake_sweep_most_runs(const CakeSweepPlan *plan);
/* The value of any parameter but the mix. */
double cake_parameter_value(const CakeSettings *settings, CakeParameter parameter);

/* A piece is one run of one cell: the cells in order, and then all of them again. */
typedef struct {
    CakeSweepPlan plan;
    size_t cells;
    CakeCensus *endings; /* by piece, with room for the most that there can be */
    uint64_t counted;    /* the pieces in the tallies */
    CakeTally *tallies;  /* by cell */
} CakeSweep;

CakeSweep cake_sweep_new(const CakeSweepPlan *plan);
void cake_sweep_free(CakeSweep *sweep);

/* Plays the pieces of `span`, which count from 1, and writes only to their endings. It reports
 * each in order, and returns how many it played: fewer than asked after a stop. */
uint64_t cake_sweep_play(const CakeSweep *sweep, Span span, Workers workers, Progress progress);
/* Brings the tallies up to the first `pieces`, which must have been played. */
void cake_sweep_count(CakeSweep *sweep, uint64_t pieces);
bool cake_sweep_partial(const CakeSweep *sweep);

/* How a cell's run ended; `index` is below the runs in its tally. */
CakeOutcome cake_sweep_outcome(const CakeSweep *sweep, size_t cell, uint32_t index);
/* The number of the cell's first run that ends as most do, or else of its first. */
uint32_t cake_sweep_typical_run(const CakeSweep *sweep, size_t cell);
