/* The screen on which a plan is found, and from which it is tried. */
#pragma once

#include "base/error.h"
#include "game/solve/solution.h"

/* Leaves the report on the console. The job's own listener is not used. */
bool solve_screen_run(const SolutionJob *job, uint32_t threads, Error *error);
