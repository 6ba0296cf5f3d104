/* A batch that plays in the background, and can be stopped, resumed and extended. */
#pragma once

#include "base/task.h"
#include "cake/study/tally.h"

typedef struct {
    CakePlan plan;
    uint32_t threads;
    Task task;
    _Atomic uint64_t ticks_done;
    pthread_mutex_t lock; /* guards the tally while the task runs */
    CakeTally tally;
} CakeBackgroundBatch;

/* `background` must be all zeros. */
void cake_background_batch_init(CakeBackgroundBatch *background, uint32_t threads);
void cake_background_batch_start(CakeBackgroundBatch *background, const CakePlan *plan);
/* Keeps the finished runs, and plays on until there are `runs`. */
void cake_background_batch_resume(CakeBackgroundBatch *background, uint32_t runs);
void cake_background_batch_stop(CakeBackgroundBatch *background);
CakeTally cake_background_batch_tally(CakeBackgroundBatch *background);
/* A fraction of one, which counts the ticks of unfinished runs too. */
double cake_background_batch_progress(const CakeBackgroundBatch *background);
