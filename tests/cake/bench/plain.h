/* Divide the Cake as one would first write it, to measure against: floating-point positions, the C
 * library's sine and cosine, and a list of agents on each patch. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t moves;
    uint32_t population;
} CakeWork;

/* One run at the default settings. */
CakeWork plain_cake_run(uint64_t seed, uint32_t ticks);
