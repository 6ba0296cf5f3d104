/* The screen on which a board is edited and balanced. */
#pragma once

#include "base/error.h"
#include "game/design/design.h"

/* With `even` it begins by balancing, and fails with STATUS_IMPLAUSIBLE if it is left at a result
 * that misses the goal. It leaves the figures and the changes on the console. */
bool editor_run(const Design *design, bool even, uint32_t threads, Error *error);
