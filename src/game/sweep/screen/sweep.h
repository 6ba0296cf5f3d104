/* The screen on which a sweep in one direction is explored. */
#pragma once

#include "base/error.h"
#include "game/sweep/sweep.h"

/* Shows a complete sweep until the user quits. */
bool sweep_screen_run(const Sweep *sweep, Error *error);
