/* Neighbours are counted by adders made of bitwise operations, each bit of a count in a word of
 * its own. The three cells across are added once a row, and that sum serves three rows.
 * Vectors go by pointer, because how they are passed by value depends on the instruction set. */
#include "life/model/kernel.h"

#include <string.h>

#include "base/macros.h"

typedef uint64_t Lanes __attribute__((vector_size(CELLS_LANES * sizeof(uint64_t))));

enum { TOP_BIT = CELLS_PER_WORD - 1, TOTALS = LIFE_NEIGHBOURS + 2 };

/* A column of tiles, and how it meets the board's left and right edges. */
typedef struct {
    size_t first_word, last_word; /* of the strip; of a whole row */
    int last_bit;                 /* the last column's, in the last word */
    Lanes cells;                  /* the bits that are cells */
    Lanes has_west, has_east;     /* the words with another beside them in their row */
    Lanes west_seam, east_seam;   /* on a torus, the bits of the first and the last column */
} Strip;

/* A row's cells, and how many of the three across each are alive. */
typedef struct {
    Lanes alive, ones, twos;
} Across;

/* How many of the nine cells of each 3×3 block are alive. */
typedef struct {
    Lanes ones, twos, fours, eights;
} Total;

/* By total, all ones or all zeros: what a dead cell becomes, and whether a live one differs. */
typedef struct {
    uint64_t if_dead[TOTALS], flip_if_alive[TOTALS];
} Outcomes;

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
    sum->alive = alive;
    sum->ones = west ^ east ^ alive;
    sum->twos = (west & east) | ((west ^ east) & alive);
}

static ALWAYS_INLINE void add_down(Total *total, const Across *a, const Across *b, const Across *c)
{
    const Lanes carry = (a->ones & b->ones) | ((a->ones ^ b->ones) & c->ones);
    const Lanes twos = a->twos ^ b->twos ^ c->twos;
    const Lanes fours = (a->twos & b->twos) | ((a->twos ^ b->twos) & c->twos);
    total->ones = a->ones ^ b->ones ^ c->ones;
    total->twos = twos ^ carry;
    total->fours = fours ^ (twos & carry);
    total->eights = fours & twos & carry;
}

/* A total of 3 lives, and one of 4 stays as it is. */
static ALWAYS_INLINE void apply_conway(Lanes *cells, const Total *total)
{
    *cells = (total->ones & total->twos & ~total->fours) |
             (*cells & ~(total->ones | total->twos) & total->fours);
}

static ALWAYS_INLINE void tabulate(Outcomes *outcomes, LifeRule rule)
{
    for (int total = 0; total < TOTALS; total++) {
        const bool born = life_rule_gives(rule, false, total);
        const bool survives = total > 0 && life_rule_gives(rule, true, total - 1);
        outcomes->if_dead[total] = born ? UINT64_MAX : 0;
        outcomes->flip_if_alive[total] = born != survives ? UINT64_MAX : 0;
    }
}

static ALWAYS_INLINE void replace_where(Lanes *kept, const Lanes *other, const Lanes *where)
{
    *kept ^= (*kept ^ *other) & *where;
}

/* The outcome if the total is `even` or one more. */
static ALWAYS_INLINE void look_up(Lanes *outcome, const Lanes *alive, const Total *total,
                                  const Outcomes *outcomes, int even)
{
    const Lanes odd = (*alive & outcomes->flip_if_alive[even + 1]) ^ outcomes->if_dead[even + 1];
    *outcome = (*alive & outcomes->flip_if_alive[even]) ^ outcomes->if_dead[even];
    replace_where(outcome, &odd, &total->ones);
}

/* Each bit of the total halves the outcomes that are left. */
static ALWAYS_INLINE void apply_any(Lanes *cells, const Total *total, const Outcomes *outcomes)
{
    Lanes from[TOTALS / 2];
    look_up(&from[0], cells, total, outcomes, 0);
    look_up(&from[1], cells, total, outcomes, 2);
    look_up(&from[2], cells, total, outcomes, 4);
    look_up(&from[3], cells, total, outcomes, 6);
    look_up(&from[4], cells, total, outcomes, 8);
    replace_where(&from[0], &from[1], &total->twos);
    replace_where(&from[2], &from[3], &total->twos);
    replace_where(&from[0], &from[2], &total->fours);
    replace_where(&from[0], &from[4], &total->eights);
    *cells = from[0];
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
        Total total;
        add_across(&below, &strip, row_at(&board, y + 1));
        add_down(&total, &above, &here, &below);
        Lanes next = here.alive;
        if (outcomes)
            apply_any(&next, &total, outcomes);
        else
            apply_conway(&next, &total);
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
__attribute__((target("avx2,bmi2"))) static bool step_avx2(const Cells *from, Cells *to,
                                                           LifeRule rule, int tile_x, int tile_y)
{
    return step_tile(from, to, rule, tile_x, tile_y);
}

/* The same width as AVX2, but with twice the registers and three-way logic in one instruction. */
__attribute__((target("avx512vl,bmi2"))) static bool
step_avx512(const Cells *from, Cells *to, LifeRule rule, int tile_x, int tile_y)
{
    return step_tile(from, to, rule, tile_x, tile_y);
}
#endif

LifeKernel *life_kernel(size_t index)
{
#ifdef __x86_64__
    const bool shifts = __builtin_cpu_supports("bmi2");
    if (shifts && __builtin_cpu_supports("avx512vl") && index-- == 0)
        return step_avx512;
    if (shifts && __builtin_cpu_supports("avx2") && index-- == 0)
        return step_avx2;
#endif
    return index == 0 ? step_portable : NULL;
}
