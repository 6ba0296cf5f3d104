/* The games of a background batch, and what is known of them so far. */
#pragma once

#include "base/background_batch.h"
#include "game/batch/results.h"

typedef struct {
    BatchResults results; /* it has no runs until they are wanted, nor while the batch grows */
    BackgroundBatch games;
    BackgroundBatch accounting; /* plays the same games again, turn by turn */
    BackgroundBatch valuing;    /* and again, buying and passing at each offer */
    BackgroundBatch repeating;  /* plays the runs; its pieces are games */
} LiveBatch;

/* Starts playing at once. */
LiveBatch *live_batch_new(const Settings *settings, BatchPlan plan);
void live_batch_free(LiveBatch *live);
/* Each lets its figures catch up with the games, and says whether they are still growing. Call
 * them only while the figures are wanted. */
bool live_batch_update_accounts(LiveBatch *live);
bool live_batch_update_worths(LiveBatch *live);
/* The runs can take far longer than the batch, so they go on only while they are `wanted`. They
 * start afresh whenever the batch comes to rest at another size. */
bool live_batch_update_runs(LiveBatch *live, bool wanted);
/* Stops all work. Only the games and the runs go on by themselves when they are woken. */
void live_batch_suspend(LiveBatch *live);
