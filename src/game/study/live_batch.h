/* The games of a background batch, and what is known of them so far. */
#pragma once

#include "base/background_batch.h"
#include "game/study/square_stats.h"
#include "game/study/summary.h"

typedef struct {
    Settings settings;
    BackgroundBatch games;
    BatchSummary summary;
    BackgroundBatch squares; /* plays the same games again, turn by turn */
    SquareStats square_stats;
} LiveBatch;

/* Starts playing at once. */
LiveBatch *live_batch_new(const Settings *settings, uint64_t games, uint32_t threads);
void live_batch_free(LiveBatch *live);
/* Lets the squares' figures catch up with the games. Call it only while they are wanted. */
void live_batch_update_squares(LiveBatch *live);
