/* The rule applied to one tile of a board, 256 cells at a time. */
#pragma once

#include "life/model/cells.h"
#include "life/model/rule.h"

/* A tile is CELLS_LANES words wide. */
enum { KERNEL_TILE_ROWS = 32 };

/* Writes the generation after `from` into one tile of `to`. True if that changed the tile. */
typedef bool LifeKernel(const Cells *from, Cells *to, LifeRule rule, int tile_x, int tile_y);

/* The builds of the kernel that this processor can run, the fastest first; NULL past the last.
 * They all give the same cells. */
LifeKernel *life_kernel(size_t index);
