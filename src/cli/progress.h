/* The progress of a long run, on standard error. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"

typedef struct {
    bool wanted;
    Seconds started, next_due;
    int shown_width;
} Progress;

/* It shows only on a terminal, only once a run has proved long, and never between the rows of
 * output that `streams` to that terminal. */
Progress progress_start(bool streams);
/* Cheap enough to call often, from one thread at a time. */
void progress_update(Progress *progress, uint64_t done, uint64_t total);
/* The same, as a callback whose context is the Progress. */
void progress_tell(void *progress, uint64_t done, uint64_t total);
/* For work that is not counted in like pieces: how much of it is done, from 0 to 1. */
void progress_fraction(Progress *progress, double done);
/* Wipes the line. */
void progress_finish(Progress *progress);
