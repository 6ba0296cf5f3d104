/* A board of cells, one bit each. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "life/model/area.h"

enum {
    CELLS_CLASSIC_SIDE = 8,
    CELLS_MAX_SIDE = 16384,
    CELLS_PER_WORD = 64,
    CELLS_LANES = 4, /* the words that are updated together */
};

/* Column X of a row is bit X % 64 of its word X / 64. Every bit past the width is 0, and so is one
 * more row under the last. A word before the first row and one after that extra row can be read. */
typedef struct {
    int width, height;
    bool wrap;     /* a torus, not hard edges */
    size_t stride; /* words a row, a multiple of CELLS_LANES */
    uint64_t *words;
    void *block; /* what was allocated */
} Cells;

/* All dead. */
Cells cells_new(int width, int height, bool wrap);
Cells cells_copy(const Cells *cells);
/* The two must be of one size. */
void cells_assign(Cells *cells, const Cells *from);
/* Safe on all zeros, and twice. */
void cells_free(Cells *cells);

static inline uint64_t *cells_row(const Cells *cells, int y)
{
    return cells->words + (size_t)y * cells->stride;
}

static inline size_t cells_word_count(const Cells *cells)
{
    return (size_t)cells->height * cells->stride;
}

static inline bool cells_get(const Cells *cells, int x, int y)
{
    return cells_row(cells, y)[x / CELLS_PER_WORD] >> x % CELLS_PER_WORD & 1;
}

void cells_set(Cells *cells, int x, int y, bool alive);
/* Brings `length` cells of a row to life, at least one, from `x` on. */
void cells_set_run(Cells *cells, int x, int y, int length);
/* Each cell is alive with the given chance, to the nearest 1/65536. The cells that a seed gives
 * are a promise to users. */
void cells_fill_random(Cells *cells, double chance, uint64_t seed);

uint64_t cells_population(const Cells *cells);
/* The first column from `x` on where row `y` is `alive`, or the width if there is none. */
int cells_find(const Cells *cells, int x, int y, bool alive);
/* The live cells in `area`, which is on the board. It may stop counting once it has `enough`. */
uint64_t cells_count(const Cells *cells, Area area, uint64_t enough);
/* The smallest area that holds every live cell; all zeros if there is none. */
Area cells_bounds(const Cells *cells);
