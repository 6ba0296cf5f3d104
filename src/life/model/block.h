/* The plane's kernels, which take a small square several generations on without looking outside it.
 * Each generation spoils one more cell along the square's edges, so only the middle is kept. */
#pragma once

#include <stddef.h>

#include "life/model/leaf.h"
#include "life/model/rule.h"

enum { BLOCK_SIDE = 64, BLOCK_GENERATIONS_LOG = 3, BLOCK_GENERATIONS = 1 << BLOCK_GENERATIONS_LOG };

/* Column X is bit X of its row. The rows are stored in the order 0, 16, 32, 48, 1, 17… */
typedef struct {
    _Alignas(32) uint64_t rows[BLOCK_SIDE];
} Block;

static inline int block_index(int y)
{
    return y % 16 * 4 + y / 16;
}

typedef struct {
    /* The middle of four leaves, in reading order, up to BLOCK_GENERATIONS later. */
    void (*step_leaves)(Leaf *middle, const Leaf *const leaves[4], LifeRule rule, int generations);
    /* BLOCK_GENERATIONS, in place. */
    void (*step_block)(Block *block, LifeRule rule);
} BlockKernel;

/* The builds that this processor can run, the fastest first; NULL past the last. They all give the
 * same cells. */
const BlockKernel *block_kernel(size_t index);
