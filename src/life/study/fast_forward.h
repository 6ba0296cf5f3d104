/* Going forward only, as fast as can be: once the board repeats, whole periods are skipped. */
#pragma once

#include "life/model/evolution.h"

/* The repeat is found by Brent's method, which compares each generation with one landmark and moves
 * the landmark ever less often. It costs one more board, and almost no time. */
typedef struct {
    Evolution evolution;
    Cells landmark;
    uint64_t since_landmark, patience; /* generations; the landmark moves when they meet */
    size_t witness;                    /* the word that last differed from the landmark's */
    uint64_t period;                   /* 0 until the board has repeated */
} Voyage;

/* Takes `start` over. */
Voyage voyage_new(Cells start, LifeRule rule);
void voyage_free(Voyage *voyage);
/* Covers at least one of `generations`, with a millisecond or so of work or a single step of a
 * huge board. Returns how many it covered. */
uint64_t voyage_advance(Voyage *voyage, uint64_t generations);
