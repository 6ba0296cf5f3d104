/* The cake on a terminal: the viewer of one run, the panel of many, and the screen of a sweep. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "cake/study/batch.h"
#include "cake/study/sweep.h"

/* Opens the panel if the plan has several runs, else the viewer. Afterwards it prints what is
 * worth keeping to `out`: the panel's results, or the command that reopens the run. */
bool cake_session_run(const CakePlan *plan, uint32_t threads, FILE *out, Error *error);
/* Opens a sweep, and afterwards prints the one that was on show. */
bool cake_session_sweep(const CakeSweepPlan *plan, uint32_t threads, FILE *out, Error *error);
