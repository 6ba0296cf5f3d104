/* What an observer counts after a tick. */
#pragma once

#include "cake/model/settings.h"

typedef struct {
    uint32_t tick;
    uint32_t alive[CAKE_KINDS];
    uint32_t births, deaths; /* in this tick */
} CakeCensus;

static inline uint32_t cake_population(const CakeCensus *census)
{
    return census->alive[CAKE_MODEST] + census->alive[CAKE_FAIR] + census->alive[CAKE_GREEDY];
}

/* A fraction of one; 0 when nobody is alive. */
static inline double cake_share(const CakeCensus *census, CakeKind kind)
{
    return census->alive[kind] ? (double)census->alive[kind] / cake_population(census) : 0;
}

/* The kind whose count is above both others, or CAKE_KINDS if there is none. */
static inline CakeKind cake_leader(const uint32_t counts[CAKE_KINDS])
{
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        if (counts[kind] > counts[(kind + 1) % CAKE_KINDS] &&
            counts[kind] > counts[(kind + 2) % CAKE_KINDS])
            return kind;
    return CAKE_KINDS;
}
