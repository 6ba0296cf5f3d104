/* A number of cells. The plane has room for 2^124 of them, so it takes two words. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/figure.h"

typedef struct {
    uint64_t high, low;
} Population;

static inline Population population_add(Population a, Population b)
{
    const uint64_t low = a.low + b.low;
    return (Population){a.high + b.high + (low < a.low), low};
}

static inline bool population_exceeds(Population population, uint64_t limit)
{
    return population.high > 0 || population.low > limit;
}

static inline double population_approximate(Population population)
{
    return ldexp((double)population.high, 64) + (double)population.low;
}

/* Every digit, with no grouping. */
Figure population_digits(Population population);
/* For people: like figure_count(), and past 2^64 rounded, as in 2.5e+35. */
Figure population_figure(Population population);
