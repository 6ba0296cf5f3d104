/* The screen of Life: a board to watch and to draw on. */
#pragma once

#include "life/format/pattern.h"
#include "tui/screen.h"

/* Takes `start` over, and opens at `generation`. `requested` is for what is chosen later. `seed` is
 * the first random board's; each later one takes the next number. */
void life_screen_open(App *app, const Pattern *start, uint64_t generation, LifeSetup requested,
                      uint64_t seed);
