/* The runs of a background batch, and what is known of them so far. */
#pragma once

#include "base/background_batch.h"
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
