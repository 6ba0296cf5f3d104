/* A square of 16×16 cells, the smallest piece of the plane. */
#pragma once

#include <stdint.h>

enum { LEAF_LEVEL = 4, LEAF_SIDE = 1 << LEAF_LEVEL };

/* Column X is bit X of its row. The rows are stored in the order 0, 4, 8, 12, 1, 5…, which is how
 * the kernels want them. */
typedef struct {
    uint16_t rows[LEAF_SIDE];
} Leaf;

static inline int leaf_index(int y)
{
    return y % 4 * 4 + y / 4;
}

static inline uint16_t leaf_row(const Leaf *leaf, int y)
{
    return leaf->rows[leaf_index(y)];
}
