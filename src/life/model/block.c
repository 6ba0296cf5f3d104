/* A square is cut into horizontal bands, one for each lane of a vector, and vector N holds row N of
 * every band. So the rows above and below are simply the vectors before and after, except at the
 * ends of the bands, where the lanes move over by one. */
#include "life/model/block.h"

#include <string.h>

#include "life/model/adders.h"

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
    target static void step_leaves_##name(Leaf *middle, const Leaf *const leaves[4],               \
                                          LifeRule rule, int generations)                          \
    {                                                                                              \
        step_leaves(middle, leaves, rule, generations);                                            \
    }                                                                                              \
    target static void step_block_##name(Block *block, LifeRule rule)                              \
    {                                                                                              \
        step_block(block, rule);                                                                   \
    }                                                                                              \
    static const BlockKernel name = {step_leaves_##name, step_block_##name}
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_KERNEL(PORTABLE, );
#ifdef __x86_64__
DEFINE_KERNEL(AVX2, WITH_AVX2);
DEFINE_KERNEL(AVX512, WITH_AVX512);
#endif

const BlockKernel *block_kernel(size_t index)
{
#ifdef __x86_64__
    if (has_avx512() && index-- == 0)
        return &AVX512;
    if (has_avx2() && index-- == 0)
        return &AVX2;
#endif
    return index == 0 ? &PORTABLE : NULL;
}
