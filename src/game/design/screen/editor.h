/* The screen on which a board is edited and balanced. */
#pragma once

#include "game/design/design.h"
#include "tui/screen.h"

/* With `even` it begins by balancing, and ends with STATUS_IMPLAUSIBLE if it is left at a result
 * that misses the goal. It leaves the figures and the changes on the console. */
void design_screen_open(App *app, const Design *design, bool even, uint32_t threads);
