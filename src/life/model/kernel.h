/* The rule applied to 256 cells at a time: to a tile of a board, or to a square of the plane. */
#pragma once

#include "life/model/cells.h"
#include "life/model/rule.h"
#include "life/model/tree.h"

/* A board's tile is CELLS_LANES words wide. */
enum { KERNEL_TILE_ROWS = 32 };
enum { BLOCK_SIDE = 64, BLOCK_GENERATIONS_LOG = 3, BLOCK_GENERATIONS = 1 << BLOCK_GENERATIONS_LOG };

/* Column X is bit X of its row. The rows are stored in the order 0, 16, 32, 48, 1, 17… */
typedef struct {
    _Alignas(32) uint64_t rows[BLOCK_SIDE];
} Block;

static inline int block_index(int y)
{
    return y % 16 * 4 + y / 16;
}

/* The plane's squares go several generations on without looking outside themselves. Each generation
 * spoils one more cell along their edges, so only the middle is kept. */
typedef struct {
    /* Writes the generation after `from` into one tile of `to`. True if that changed the tile. */
    bool (*step_tile)(const Cells *from, Cells *to, LifeRule rule, int tile_x, int tile_y);
    /* The middle of four leaves, in reading order, up to BLOCK_GENERATIONS later. */
    void (*step_leaves)(Leaf *middle, const Leaf *const leaves[4], LifeRule rule, int generations);
    /* BLOCK_GENERATIONS, in place. */
    void (*step_block)(Block *block, LifeRule rule);
} LifeKernel;

/* The builds that this processor can run, the fastest first; NULL past the last. They all give the
 * same cells. */
const LifeKernel *life_kernel(size_t index);
