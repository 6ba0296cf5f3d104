/* What is known of a run so far: its population over time, and how it ends. */
#pragma once

#include "life/model/area.h"
#include "life/model/population.h"

typedef enum {
    LIFE_ENDING_OPEN,
    LIFE_ENDING_DEAD,
    LIFE_ENDING_STILL,
    LIFE_ENDING_REPEATING,
    /* Only on the plane: */
    LIFE_ENDING_SPACESHIP,
    LIFE_ENDING_SETTLED, /* the population repeats, while parts of the pattern fly apart */
    LIFE_ENDING_GROWING, /* the same, but with more cells in each period */
    LIFE_ENDING_UNKNOWN, /* the search gave up */
} LifeEndingKind;

typedef struct {
    LifeEndingKind kind;
    uint64_t since, period; /* the period is 0 while the ending is open or unknown */
    uint64_t noticed;       /* the generation that showed it */
    CellPoint shift;        /* of a spaceship, in a period */
    uint64_t growth;        /* in a period */
} LifeEnding;

/* Up to this many generations every one is kept, so a repeat is seen as it happens. Then every
 * second one is, and so on: memory stays bounded, and a repeat is seen that much later. */
enum { RUN_LOG_SAMPLES = 1 << 17 };

/* Two generations count as the same cells when their populations and shapes agree. */
typedef struct {
    Population population;
    uint64_t shape;   /* a hash of the cells */
    CellPoint corner; /* of the live cells on the plane, where a shift leaves the shape as it is */
} RunSample;

typedef struct {
    LifeEnding ending;
    bool can_die;   /* false where the rule brings an empty board to life */
    uint64_t count; /* of the generations that were added */
    RunSample last;
    RunSample *samples; /* of the generations 0, spacing, 2 × spacing… */
    uint64_t spacing;
    uint32_t *slots; /* a hash table by shape: 1 + the index of a sample, or 0 */
} RunLog;

RunLog run_log_new(bool can_die);
void run_log_free(RunLog *log);
/* Takes the generations in order, from 0, while the ending is open. */
void run_log_add(RunLog *log, RunSample sample);
/* Of the last sample at or before `generation`. Past the last that was added, it is NAN unless the
 * ending tells. */
double run_log_population(const RunLog *log, uint64_t generation);

/* Takes whole periods off `generation`, so that a repeating run need not be computed that far. The
 * result has the same cells, and so does the generation before it, which shows the newborn. */
uint64_t life_ending_fold(const LifeEnding *ending, uint64_t generation);
