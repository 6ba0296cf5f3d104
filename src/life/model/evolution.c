/* A step writes over the generation before the current one. Where a tile and the eight around it
 * are as they were two generations ago, what is there is already right. So empty space, still
 * lifes and blinkers cost nothing, under any rule. */
#include "life/model/evolution.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"

static size_t tile_count(const Evolution *evolution)
{
    return (size_t)evolution->tiles_across * (size_t)evolution->tiles_down;
}

Evolution evolution_new(Cells start, LifeRule rule)
{
    Evolution evolution = {
        .rule = rule,
        .kernel = life_kernel(0),
        .now = start,
        .before = cells_new(start.width, start.height, start.wrap),
        .tiles_across = (int)(start.stride / CELLS_LANES),
        .tiles_down = (start.height + KERNEL_TILE_ROWS - 1) / KERNEL_TILE_ROWS,
    };
    evolution.due = memory_new(tile_count(&evolution), sizeof(bool));
    evolution.due_next = memory_new(tile_count(&evolution), sizeof(bool));
    return evolution;
}

void evolution_free(Evolution *evolution)
{
    cells_free(&evolution->now);
    cells_free(&evolution->before);
    free(evolution->due);
    free(evolution->due_next);
}

void evolution_load(Evolution *evolution, const Cells *cells)
{
    cells_assign(&evolution->now, cells);
    evolution->stepped = false;
}

/* This wraps on a board with hard edges too, where it only wakes a tile for nothing. */
static void wake_around(Evolution *evolution, int x, int y)
{
    const int across = evolution->tiles_across;
    const int down = evolution->tiles_down;
    const int west = x > 0 ? x - 1 : across - 1;
    const int east = x + 1 < across ? x + 1 : 0;
    const int rows[] = {y > 0 ? y - 1 : down - 1, y, y + 1 < down ? y + 1 : 0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        bool *row = evolution->due_next + (ptrdiff_t)rows[i] * across;
        row[west] = row[x] = row[east] = true;
    }
}

void evolution_step(Evolution *evolution)
{
    const size_t tiles = tile_count(evolution);
    bool *const due = evolution->due;
    /* After a load nothing is known of two generations ago, so two steps compute everything. */
    if (!evolution->stepped)
        memset(due, true, tiles);
    memset(evolution->due_next, !evolution->stepped, tiles);
    for (const bool *tile = due; (tile = memchr(tile, true, tiles - (size_t)(tile - due)));
         tile++) {
        const int x = (int)(tile - due) % evolution->tiles_across;
        const int y = (int)(tile - due) / evolution->tiles_across;
        if (evolution->kernel->step_tile(&evolution->now, &evolution->before, evolution->rule, x,
                                         y))
            wake_around(evolution, x, y);
    }
    const Cells next = evolution->before;
    evolution->before = evolution->now;
    evolution->now = next;
    evolution->due = evolution->due_next;
    evolution->due_next = due;
    evolution->stepped = true;
}
