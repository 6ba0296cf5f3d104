/* Neighbours are counted by adders made of bitwise operations, each bit of a count in a word of
 * its own. The three cells across are added once a row, and that sum serves three rows.
 * Vectors go by pointer, because how they are passed by value depends on the instruction set. */
#include "life/model/kernel.h"

#include <string.h>

typedef uint64_t Lanes __attribute__((vector_size(CELLS_LANES * sizeof(uint64_t))));

enum { TOTALS = LIFE_NEIGHBOURS + 2, TOP_BIT = CELLS_PER_WORD - 1 };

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

static ALWAYS_INLINE void add_three(Across *sum, const Lanes *west, const Lanes *alive,
                                    const Lanes *east)
{
    sum->alive = *alive;
    sum->ones = *west ^ *east ^ *alive;
    sum->twos = (*west & *east) | ((*west ^ *east) & *alive);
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

/* The next generation of the row `here`. Conway's rule if `outcomes` is NULL. */
static ALWAYS_INLINE void apply_rule(Lanes *next, const Across *above, const Across *here,
                                     const Across *below, const Outcomes *outcomes)
{
    Total total;
    add_down(&total, above, here, below);
    *next = here->alive;
    if (outcomes)
        apply_any(next, &total, outcomes);
    else
        apply_conway(next, &total);
}

/* A column of a board's tiles, and how it meets the board's left and right edges. */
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

/* A square of the plane is cut into horizontal bands, one for each lane of a vector, and vector N
 * holds row N of every band. So the rows above and below are simply the vectors before and after,
 * except at the ends of the bands, where the lanes move over by one. */

/* The same bits as Lanes, as eight rows of 32 cells. Shifting them as Lanes leaks a bit from one
 * row into the edge of another, where it is lost with the rest of the spoilt cells. */
typedef uint32_t NarrowLanes __attribute__((vector_size(sizeof(Lanes))));

enum { NARROW_VECTORS = 4, WIDE_VECTORS = BLOCK_SIDE / CELLS_LANES };

/* Gives each band what the band above it has. */
static ALWAYS_INLINE void take_from_above(Lanes *lanes, bool narrow)
{
    const Lanes w = *lanes;
    const NarrowLanes n = (NarrowLanes)w;
    *lanes = narrow ? (Lanes)(NarrowLanes){n[7], n[0], n[1], n[2], n[3], n[4], n[5], n[6]}
                    : (Lanes){w[3], w[0], w[1], w[2]};
}

static ALWAYS_INLINE void take_from_below(Lanes *lanes, bool narrow)
{
    const Lanes w = *lanes;
    const NarrowLanes n = (NarrowLanes)w;
    *lanes = narrow ? (Lanes)(NarrowLanes){n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[0]}
                    : (Lanes){w[1], w[2], w[3], w[0]};
}

static ALWAYS_INLINE void add_row(Across *sum, const Lanes *row)
{
    const Lanes west = *row << 1;
    const Lanes east = *row >> 1;
    add_three(sum, &west, row, &east);
}

static ALWAYS_INLINE void step_once(Lanes *rows, int count, const Outcomes *outcomes)
{
    const bool narrow = count == NARROW_VECTORS;
    Across above;
    Across here;
    add_row(&above, &rows[count - 1]);
    add_row(&here, &rows[0]);
    Across after_last = here;
    take_from_above(&above.ones, narrow);
    take_from_above(&above.twos, narrow);
    take_from_below(&after_last.ones, narrow);
    take_from_below(&after_last.twos, narrow);
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
        Across below = after_last;
        if (i + 1 < count)
            add_row(&below, &rows[i + 1]);
        apply_rule(&rows[i], &above, &here, &below, outcomes);
        above = here;
        here = below;
    }
}

static ALWAYS_INLINE void step_rows(Lanes *rows, int count, LifeRule rule, int generations)
{
    if (life_rule_is_conway(rule)) {
        for (int i = 0; i < generations; i++)
            step_once(rows, count, NULL);
        return;
    }
    Outcomes outcomes;
    tabulate(&outcomes, rule);
    for (int i = 0; i < generations; i++)
        step_once(rows, count, &outcomes);
}

/* Row `i` of each of the four bands of two leaves, one above the other. */
static ALWAYS_INLINE void widen(NarrowLanes *rows, const Leaf *upper, const Leaf *lower, int i)
{
    typedef uint16_t Half __attribute__((vector_size(sizeof(Leaf) / 2)));
    typedef uint64_t Words __attribute__((vector_size(sizeof(Half))));
    uint64_t words[2];
    memcpy(&words[0], &upper->rows[leaf_index(i)], sizeof *words);
    memcpy(&words[1], &lower->rows[leaf_index(i)], sizeof *words);
    const Half h = (Half)(Words){words[0], words[1]};
    *rows = (NarrowLanes){h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7]};
}

static ALWAYS_INLINE void step_leaves(Leaf *middle, const Leaf *const leaves[4], LifeRule rule,
                                      int generations)
{
    Lanes rows[NARROW_VECTORS];
#pragma GCC unroll 4
    for (int i = 0; i < NARROW_VECTORS; i++) {
        NarrowLanes west;
        NarrowLanes east;
        widen(&west, leaves[0], leaves[2], i);
        widen(&east, leaves[1], leaves[3], i);
        rows[i] = (Lanes)(west | east << LEAF_SIDE);
    }
    step_rows(rows, NARROW_VECTORS, rule, generations);
#pragma GCC unroll 4
    for (int i = 0; i < NARROW_VECTORS; i++) {
        const NarrowLanes n = (NarrowLanes)rows[i] >> LEAF_SIDE / 2;
        typedef uint16_t Quarter __attribute__((vector_size(sizeof(Leaf) / 4)));
        typedef uint32_t Middle __attribute__((vector_size(sizeof(Lanes) / 2)));
        const Quarter kept = __builtin_convertvector(((Middle){n[2], n[3], n[4], n[5]}), Quarter);
        memcpy(&middle->rows[leaf_index(i)], &kept, sizeof kept);
    }
}

static ALWAYS_INLINE void step_block(Block *block, LifeRule rule)
{
    Lanes rows[WIDE_VECTORS];
    memcpy(rows, block->rows, sizeof rows);
    step_rows(rows, WIDE_VECTORS, rule, BLOCK_GENERATIONS);
    memcpy(block->rows, rows, sizeof rows);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `target` is an attribute */
#define DEFINE_KERNEL(name, target)                                                                \
    target static bool step_tile_##name(const Cells *from, Cells *to, LifeRule rule, int x, int y) \
    {                                                                                              \
        return step_tile(from, to, rule, x, y);                                                    \
    }                                                                                              \
    target static void step_leaves_##name(Leaf *middle, const Leaf *const leaves[4],               \
                                          LifeRule rule, int generations)                          \
    {                                                                                              \
        step_leaves(middle, leaves, rule, generations);                                            \
    }                                                                                              \
    target static void step_block_##name(Block *block, LifeRule rule)                              \
    {                                                                                              \
        step_block(block, rule);                                                                   \
    }                                                                                              \
    static const LifeKernel name = {step_tile_##name, step_leaves_##name, step_block_##name}
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_KERNEL(PORTABLE, );
#ifdef __x86_64__
DEFINE_KERNEL(AVX2, __attribute__((target("avx2,bmi2"))));
/* The same width as AVX2, but with twice the registers and three-way logic in one instruction. */
DEFINE_KERNEL(AVX512, __attribute__((target("avx512vl,bmi2"))));
#endif

const LifeKernel *life_kernel(size_t index)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx512vl") && index-- == 0)
        return &AVX512;
    if (__builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2") && index-- == 0)
        return &AVX2;
#endif
    return index == 0 ? &PORTABLE : NULL;
}
