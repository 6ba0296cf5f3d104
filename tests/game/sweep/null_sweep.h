/* Sweeps whose values are all in truth equal, to count the false claims of a difference. */
#pragma once

#include <stddef.h>

typedef struct {
    unsigned alarms;       /* sweeps in which some value is called worse than the best */
    unsigned naive_alarms; /* the same, were the risk shared only among comparisons with the best */
} NullSweeps;

/* The winners are drawn, not played: the player wins each game with a chance of 3 in 8. */
NullSweeps null_sweeps(size_t values, size_t games, unsigned sweeps);
