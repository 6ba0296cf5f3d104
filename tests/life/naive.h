/* Life as plainly as it can be written: a byte a cell, and each neighbour looked at in turn. */
#pragma once

#include "life/model/cells.h"
#include "life/model/rule.h"

typedef struct {
    int width, height;
    bool wrap;
    LifeRule rule;
    bool *alive;
} Naive;

Naive naive_from(const Cells *cells, LifeRule rule);
void naive_free(Naive *naive);
void naive_step(Naive *naive);
/* Also false if a bit that is no cell has been set. */
bool naive_matches(const Naive *naive, const Cells *cells);
