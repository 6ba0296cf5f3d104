/* The progress of a long run, on standard error. There is one line, for one run at a time. */
#pragma once

#include <stdbool.h>

#include "base/progress.h"

/* Each begins a line, and gives what to report to. It shows only on a terminal, only once a run has
 * proved long, and never between the rows of output that `streams` to that terminal. */
Progress progress_line_counts(bool streams);
/* For work in stages, whose counts would mean nothing. */
Progress progress_line_percent(void);
/* Wipes the line. */
void progress_line_finish(void);

/* Sends the line's words to `show`, and not to standard error, until that is NULL. */
void progress_line_divert(void (*show)(void *context, const char *status), void *context);
