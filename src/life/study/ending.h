/* How a run ends. */
#pragma once

#include "life/model/area.h"

typedef enum {
    LIFE_ENDING_OPEN,
    LIFE_ENDING_DEAD,
    LIFE_ENDING_STILL,
    LIFE_ENDING_REPEATING,
    /* Only on the plane: */
    LIFE_ENDING_SPACESHIP,
    LIFE_ENDING_SETTLED, /* the population repeats, while parts of the pattern fly apart */
    LIFE_ENDING_GROWING, /* the same, but with more cells in each period */
    LIFE_ENDING_UNKNOWN, /* the search gave up */
} LifeEndingKind;

typedef struct {
    LifeEndingKind kind;
    uint64_t since, period;
    uint64_t noticed; /* the generation that showed it */
    CellPoint shift;  /* of a spaceship, in a period */
    uint64_t growth;  /* in a period */
} LifeEnding;
