/* Life as plainly as it can be written: a byte a cell, and each neighbour looked at in turn. */
#pragma once

#include "life/model/rule.h"
#include "life/model/world.h"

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

/* The same live cells on the plane, with the board's top left at `corner`. Free its tree. */
Plane naive_to_plane(const Naive *naive, CellPoint corner, size_t memory);
bool naive_matches_plane(const Naive *naive, CellPoint corner, Plane plane);
/* A random square, which stands for the plane for as many generations as its margin is wide. */
Naive naive_soup(int side, int margin, LifeRule rule, uint64_t seed);
