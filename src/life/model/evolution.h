/* A board moving through its generations. Only the tiles where something happens are computed. */
#pragma once

#include "life/model/kernel.h"

typedef struct {
    LifeRule rule;
    const LifeKernel *kernel;
    Cells now;
    Cells before; /* the generation before, if `stepped` */
    bool stepped;
    int tiles_across, tiles_down;
    bool *due, *due_next; /* by tile: whether the coming step, or the one after, must compute it */
} Evolution;

/* Takes `start` over. */
Evolution evolution_new(Cells start, LifeRule rule);
void evolution_free(Evolution *evolution);
/* Goes on from a copy of `cells`, which are of the same size. */
void evolution_load(Evolution *evolution, const Cells *cells);
void evolution_step(Evolution *evolution);
