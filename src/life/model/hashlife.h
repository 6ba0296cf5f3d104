/* Gosper's HashLife. The future of a square's middle depends on that square alone, and the tree
 * remembers it, so a pattern that repeats itself in space or time jumps far for little work. */
#pragma once

#include "life/model/kernel.h"
#include "life/model/plane.h"

/* All the work in one tree must be under one rule, which gives no birth in empty space. */
typedef struct {
    LifeRule rule;
    const LifeKernel *kernel;
    uint64_t work; /* the squares computed so far */
} HashLife;

/* Sets `*next` to the plane 2^`log` generations later. False if that takes more than `allowance`
 * work, or if the tree has become full. What was done is remembered, so calling again goes on. */
bool hashlife_step(HashLife *life, Plane plane, int log, uint64_t allowance, Plane *next);
