/* The progress of a long run, on standard error. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"
#include "base/progress.h"

typedef struct {
    bool wanted;
    Seconds started, next_due;
    int shown_width;
} ProgressLine;

/* It shows only on a terminal, only once a run has proved long, and never between the rows of
 * output that `streams` to that terminal. */
ProgressLine progress_line_start(bool streams);
/* Cheap enough to call often, from one thread at a time. */
void progress_line_update(ProgressLine *progress, uint64_t done, uint64_t total);
/* What to hand to a study, to show its counts or, where it has stages, only a percentage. */
Progress progress_line_counts(ProgressLine *progress);
Progress progress_line_percent(ProgressLine *progress);
/* Sends the words of every progress line to `show`, and not to standard error, until that is NULL.
 */
void progress_line_divert(void (*show)(void *context, const char *status), void *context);
/* Wipes the line. */
void progress_line_finish(ProgressLine *progress);
