/* The values that a sweep gives to a setting, and the limits that all sweeps share. */
#pragma once

#include <stddef.h>

#include "base/figure.h"

/* A sweep goes in one direction or two. Its cells are numbered as a table is read: the first
 * direction runs down, and the second across. */
enum { MOST_DIRECTIONS = 2, MOST_STEPS = 1000, MOST_SWEEP_CELLS = 3000 };

/* Evenly spaced values. They are counted in millionths, so that 0.1 three times over is 0.3. */
typedef struct {
    uint64_t from, step;
    size_t count;
} Steps;

enum { STEPS_UNIT = 1000000 };

static inline double steps_value(Steps steps, size_t index)
{
    return (double)(steps.from + steps.step * index) / STEPS_UNIT;
}

static inline Figure steps_text(Steps steps, size_t index)
{
    return figure_significant(steps_value(steps, index), 15);
}

/* Which value of a direction a cell has, in a sweep with `across` values in its second direction,
 * or 1 if it has none. */
static inline size_t steps_index(size_t cell, size_t direction, size_t across)
{
    return direction == 0 ? cell / across : cell % across;
}
