/* Neighbours are counted by adders made of bitwise operations, each bit of a count in a word of
 * its own. The three cells across are added once a row, and that sum serves three rows.
 * Vectors go by pointer, because how they are passed by value depends on the instruction set. */
#pragma once

#include "base/macros.h"
#include "life/model/cells.h"
#include "life/model/rule.h"

typedef uint64_t Lanes __attribute__((vector_size(CELLS_LANES * sizeof(uint64_t))));

enum { TOTALS = LIFE_NEIGHBOURS + 2 };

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

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2,bmi2")))
/* The same width as AVX2, but with twice the registers and three-way logic in one instruction. */
#define WITH_AVX512 __attribute__((target("avx512vl,bmi2")))

static inline bool has_avx2(void)
{
    return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
}

static inline bool has_avx512(void)
{
    return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx512vl");
}
#endif
