#include "life/model/kernel.h"

#include <string.h>

#include "life/model/adders.h"

enum { TOP_BIT = CELLS_PER_WORD - 1 };

/* A column of tiles, and how it meets the board's left and right edges. */
typedef struct {
    size_t first_word, last_word; /* of the strip; of a whole row */
    int last_bit;                 /* the last column's, in the last word */
    Lanes cells;                  /* the bits that are cells */
    Lanes has_west, has_east;     /* the words with another beside them in their row */
    Lanes west_seam, east_seam;   /* on a torus, the bits of the first and the last column */
} Strip;

static ALWAYS_INLINE void lay_out_strip(Strip *strip, const Cells *cells, int tile_x)
{
    static const Lanes offsets = {0, 1, 2, 3};
    strip->first_word = (size_t)tile_x * CELLS_LANES;
    strip->last_word = (size_t)(cells->width - 1) / CELLS_PER_WORD;
    strip->last_bit = (cells->width - 1) % CELLS_PER_WORD;
    const Lanes index = offsets + strip->first_word;
    const Lanes last = (Lanes)(index == strip->last_word);
    const uint64_t seam = cells->wrap;
    strip->has_west = (Lanes)(index > 0);
    strip->has_east = (Lanes)(index < strip->last_word);
    strip->cells = strip->has_east | (last & (UINT64_MAX >> (TOP_BIT - strip->last_bit)));
    strip->west_seam = ~strip->has_west & seam;
    strip->east_seam = last & (seam << strip->last_bit);
}

/* Row -1 and row `height` are the far side of a torus, or else the extra row that stays dead. */
static ALWAYS_INLINE const uint64_t *row_at(const Cells *cells, int y)
{
    if (y >= 0 && y < cells->height)
        return cells_row(cells, y);
    return cells_row(cells, cells->wrap ? (y < 0 ? cells->height - 1 : 0) : cells->height);
}

static ALWAYS_INLINE void add_across(Across *sum, const Strip *strip, const uint64_t *row)
{
    Lanes before;
    Lanes alive;
    Lanes after;
    memcpy(&before, row + strip->first_word - 1, sizeof before);
    memcpy(&alive, row + strip->first_word, sizeof alive);
    memcpy(&after, row + strip->first_word + 1, sizeof after);
    const Lanes west = alive << 1 | (before >> TOP_BIT & strip->has_west) |
                       (strip->west_seam & row[strip->last_word] >> strip->last_bit);
    const Lanes east = alive >> 1 | (after << TOP_BIT & strip->has_east) |
                       (strip->east_seam & row[0] << strip->last_bit);
    add_three(sum, &west, &alive, &east);
}

/* Conway's rule if `outcomes` is NULL. */
static ALWAYS_INLINE bool walk_down(const Cells *from, Cells *to, const Outcomes *outcomes,
                                    int tile_x, int tile_y)
{
    const Cells board = *from; /* a copy, so the compiler knows that no store changes it */
    const int top = tile_y * KERNEL_TILE_ROWS;
    const int bottom = MIN(top + KERNEL_TILE_ROWS, board.height);
    Strip strip;
    Across above;
    Across here;
    lay_out_strip(&strip, &board, tile_x);
    add_across(&above, &strip, row_at(&board, top - 1));
    add_across(&here, &strip, row_at(&board, top));
    Lanes changed = {0};
    uint64_t *target = cells_row(to, top) + strip.first_word;
    for (int y = top; y < bottom; y++, target += board.stride) {
        Across below;
        Lanes next;
        add_across(&below, &strip, row_at(&board, y + 1));
        apply_rule(&next, &above, &here, &below, outcomes);
        next &= strip.cells;
        Lanes old;
        memcpy(&old, target, sizeof old);
        memcpy(target, &next, sizeof next);
        changed |= next ^ old;
        above = here;
        here = below;
    }
    return (changed[0] | changed[1] | changed[2] | changed[3]) != 0;
}

static ALWAYS_INLINE bool step_tile(const Cells *from, Cells *to, LifeRule rule, int tile_x,
                                    int tile_y)
{
    if (life_rule_is_conway(rule))
        return walk_down(from, to, NULL, tile_x, tile_y);
    Outcomes outcomes;
    tabulate(&outcomes, rule);
    return walk_down(from, to, &outcomes, tile_x, tile_y);
}

static bool step_portable(const Cells *from, Cells *to, LifeRule rule, int tile_x, int tile_y)
{
    return step_tile(from, to, rule, tile_x, tile_y);
}

#ifdef __x86_64__
WITH_AVX2 static bool step_avx2(const Cells *from, Cells *to, LifeRule rule, int tile_x, int tile_y)
{
    return step_tile(from, to, rule, tile_x, tile_y);
}

WITH_AVX512 static bool step_avx512(const Cells *from, Cells *to, LifeRule rule, int tile_x,
                                    int tile_y)
{
    return step_tile(from, to, rule, tile_x, tile_y);
}
#endif

LifeKernel *life_kernel(size_t index)
{
#ifdef __x86_64__
    if (has_avx512() && index-- == 0)
        return step_avx512;
    if (has_avx2() && index-- == 0)
        return step_avx2;
#endif
    return index == 0 ? step_portable : NULL;
}
