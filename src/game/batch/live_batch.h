/* The games of a background batch, and what is known of them so far. */
#pragma once

#include "base/background_batch.h"
#include "game/batch/accounts.h"
#include "game/batch/luck/runs.h"
#include "game/batch/summary.h"
#include "game/batch/worth.h"

typedef struct {
    Settings settings;
    BackgroundBatch games;
    BatchSummary summary;
    BackgroundBatch accounting; /* plays the same games again, turn by turn */
    Accounts accounts;
    BackgroundBatch valuing; /* and again, buying and passing at each offer */
    Worths worths;
    BackgroundBatch repeating; /* plays the runs; its pieces are games */
    Runs *runs;                /* NULL until they are wanted, and while the batch grows */
} LiveBatch;

/* Starts playing at once. */
LiveBatch *live_batch_new(const Settings *settings, uint64_t games, uint32_t threads);
void live_batch_free(LiveBatch *live);
/* Each lets its figures catch up with the games, and says whether they are still growing. Call
 * them only while the figures are wanted. */
bool live_batch_update_accounts(LiveBatch *live);
bool live_batch_update_worths(LiveBatch *live);
/* Starts the runs afresh if the batch has come to rest at another size. */
void live_batch_repeat(LiveBatch *live, uint32_t runs);
/* Stops all work. Only the games and the runs go on by themselves when they are woken. */
void live_batch_suspend(LiveBatch *live);
