/* How a run ends. */
#pragma once

#include "life/model/area.h"

typedef enum {
    FATE_OPEN,
    FATE_DEAD,
    FATE_STILL,
    FATE_REPEATING,
    /* Only on the plane: */
    FATE_SPACESHIP,
    FATE_SETTLED, /* the population repeats, while parts of the pattern fly apart */
    FATE_GROWING, /* the same, but with more cells in each period */
    FATE_UNKNOWN, /* the search gave up */
} Fate;

typedef struct {
    Fate fate;
    uint64_t since, period;
    uint64_t noticed; /* the generation that showed it */
    CellPoint shift;  /* of a spaceship, in a period */
    uint64_t growth;  /* in a period */
} Ending;
