/* Which kind to show in each cell of a map of the world. Showing each cell's majority would hide a
 * kind that is outnumbered everywhere, so each gets cells in proportion to its agents. */
#pragma once

#include "cake/model/world.h"

/* The world is cut into `side` strips each way, and a cell holds `rows_in_cell` of those rows. */
typedef struct {
    uint32_t side, rows_in_cell;
} CakeCut;

/* The kind of each cell, row by row, or CAKE_KINDS where nobody is. A kind gets the cells where it
 * is most common, and only cells where it lives. The caller frees the result. */
CakeKind *cake_territory(const CakeState *state, CakeCut cut);
