/* A batch that grows in the background while someone looks at it. */
#pragma once

#include "base/task.h"
#include "game/study/square_stats.h"
#include "game/study/summary.h"

typedef struct {
    Settings settings;
    uint32_t threads;
    uint64_t goal; /* the games asked for */
    /* As of the last inquiry_poll(), for the thread that polls. */
    Survey survey;
    Yields yields;
    bool playing, following;

    Task batch_task, yields_task;
    Span yields_span;
    pthread_mutex_t lock; /* guards the two below */
    Survey live_survey;
    Yields live_yields;
} Inquiry;

Inquiry *inquiry_new(const Settings *settings, uint32_t threads);
void inquiry_free(Inquiry *inquiry);
/* Plays on until there are `goal` games. */
void inquiry_extend(Inquiry *inquiry, uint64_t goal);
/* Keeps what has been played. */
void inquiry_stop(Inquiry *inquiry);
/* Brings the visible results up to date. The yields catch up only while they are wanted. */
void inquiry_poll(Inquiry *inquiry, bool wants_yields);
