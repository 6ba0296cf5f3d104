/* The screen on which a complete sweep is explored. */
#pragma once

#include "game/sweep/sweep.h"
#include "tui/app.h"

/* Takes the sweep's cells over, and leaves its report on the console. */
void sweep_screen_open(App *app, const Sweep *sweep, uint32_t threads);
