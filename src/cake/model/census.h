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

/* The rarest kind has rank 0. Of equals, the later kind ranks higher. */
static inline CakeKind cake_kind_of_rank(const CakeCensus *census, int rank)
{
    CakeKind kind = 0;
    for (; kind < CAKE_KINDS - 1; kind++) {
        int below = 0;
        for (CakeKind other = 0; other < CAKE_KINDS; other++)
            below += census->alive[other] < census->alive[kind] + (other < kind);
        if (below == rank)
            break;
    }
    return kind;
}
