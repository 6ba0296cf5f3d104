/* A batch of runs, or a sweep, that fills in while someone looks at it. */
#pragma once

#include "base/background_batch.h"
#include "cake/study/sweep.h"
#include "cake/study/tally.h"

typedef struct {
    CakePlan first_plan; /* its runs are only the first goal */
    BackgroundBatch runs;
    CakeTally tally;
} CakeLiveBatch;

/* Starts playing at once. */
CakeLiveBatch *cake_live_batch_new(const CakePlan *plan, uint32_t threads);
void cake_live_batch_free(CakeLiveBatch *live);
/* The plan with as many runs as are asked for now. */
CakePlan cake_live_batch_plan(const CakeLiveBatch *live);

typedef struct {
    CakeSweep sweep; /* as of the last update */
    /* The threads' own copy. It shares the endings, of which `sweep` reads only those that the
     * batch has reported as done. */
    CakeSweep playing;
    BackgroundBatch pieces;
    char no_results;
} CakeLiveSweep;

/* Starts playing at once. */
CakeLiveSweep *cake_live_sweep_new(const CakeSweepPlan *plan, uint32_t threads);
void cake_live_sweep_free(CakeLiveSweep *live);
/* Counts the pieces that were done at the batch's last poll, and notes its goal in the plan. */
void cake_live_sweep_update(CakeLiveSweep *live);
