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
} CakeInquiry;

/* `inquiry` must be all zeros. */
void cake_inquiry_init(CakeInquiry *inquiry, uint32_t threads);
void cake_inquiry_start(CakeInquiry *inquiry, const CakePlan *plan);
/* Keeps the finished runs, and plays on until there are `runs`. */
void cake_inquiry_resume(CakeInquiry *inquiry, uint32_t runs);
void cake_inquiry_stop(CakeInquiry *inquiry);
CakeTally cake_inquiry_tally(CakeInquiry *inquiry);
/* A fraction of one, which counts the ticks of unfinished runs too. */
double cake_inquiry_progress(const CakeInquiry *inquiry);
