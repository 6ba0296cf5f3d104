/* The one modest change of a price or a rent that would bring a board nearest the goal. */
#pragma once

#include "base/parallel.h"
#include "game/design/goal.h"

typedef struct {
    bool found; /* false if no change was clearly a gain, or after a stop */
    int amount;
    int32_t value;
    Tally before, after; /* on the same dice, which had no part in the choice */
} Hint;

/* Plays about three times `games`. */
Hint hint_find(const Settings *settings, const Goal *goal, uint64_t games, Workers workers);
