/* The screen on which a sweep in two directions is explored. */
#pragma once

#include "base/error.h"
#include "game/sweep/sweep.h"

/* Shows a complete grid until the user quits. */
bool sweep_grid_run(const Sweep *sweep, Error *error);
