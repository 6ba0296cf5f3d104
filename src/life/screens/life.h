/* The screen of Life: a board to watch and to draw on. */
#pragma once

#include "life/format/start.h"
#include "tui/screen.h"

typedef struct {
    uint64_t generation; /* to open at */
    LifeSetup requested; /* for a classic that is chosen later, as far as it fits them */
    uint64_t seed;       /* of the first random board; each later one takes the next number */
} LifeScreenSettings;

/* Takes the start's cells over. */
void life_screen_open(App *app, const LifeStart *start, LifeScreenSettings settings);
