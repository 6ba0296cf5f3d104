/* A batch that grows in the background while someone looks at it. */
#pragma once

#include "base/task.h"
#include "game/study/square_stats.h"
#include "game/study/summary.h"

typedef struct {
    Settings settings;
    uint32_t threads;
    uint64_t goal; /* the games asked for */
    /* As of the last background_batch_poll(), for the thread that polls. */
    BatchSummary summary;
    SquareStats square_stats;
    bool playing, following;

    Task batch_task, square_stats_task;
    Span square_stats_span;
    pthread_mutex_t lock; /* guards the two below */
    BatchSummary live_summary;
    SquareStats live_square_stats;
} BackgroundBatch;

BackgroundBatch *background_batch_new(const Settings *settings, uint32_t threads);
void background_batch_free(BackgroundBatch *background);
/* Plays on until there are `goal` games. */
void background_batch_extend(BackgroundBatch *background, uint64_t goal);
/* Keeps what has been played. */
void background_batch_stop(BackgroundBatch *background);
/* Brings the visible results up to date. The squares' figures catch up only while they are wanted.
 */
void background_batch_poll(BackgroundBatch *background, bool wants_square_stats);
