/* A rule of Life's family: the counts of live neighbours at which a cell is born or survives. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LIFE_NEIGHBOURS = 8 };
#define LIFE_MAX_GENERATIONS UINT64_C(1000000000000000000)

/* Bit N of each set stands for N live neighbours. */
typedef struct {
    uint16_t birth, survival;
} LifeRule;

#define LIFE_CONWAY ((LifeRule){.birth = 1 << 3, .survival = 1 << 2 | 1 << 3})

static inline bool life_rule_is_conway(LifeRule rule)
{
    return rule.birth == LIFE_CONWAY.birth && rule.survival == LIFE_CONWAY.survival;
}

/* Whether a cell is alive in the next generation. */
static inline bool life_rule_gives(LifeRule rule, bool alive, int neighbours)
{
    return (alive ? rule.survival : rule.birth) >> neighbours & 1;
}
