/* Going forward only, as fast as can be: once the board repeats, whole periods are skipped. */
#pragma once

#include "life/model/evolution.h"

/* The repeat is found by Brent's method, which compares each generation with one reference and
 * moves the reference ever less often. It costs one more board, and almost no time. */
typedef struct {
    Evolution evolution;
    Cells reference;
    uint64_t reference_age, reference_lifetime; /* generations; it moves when they meet */
    size_t differing_word; /* the word that last differed from the reference's */
    uint64_t period;       /* 0 until the board has repeated */
} FastForward;

/* Takes `start` over. */
FastForward fast_forward_new(Cells start, LifeRule rule);
void fast_forward_free(FastForward *fast_forward);
/* Covers at least one of `generations`, with a millisecond or so of work or a single step of a
 * huge board. Returns how many it covered. */
uint64_t fast_forward_advance(FastForward *fast_forward, uint64_t generations);
