/* Two boards compared game by game on the same dice, which tells a small change from noise far
 * sooner than two separate batches would. */
#pragma once

#include "game/design/goal.h"

/* Start from all zeros. */
typedef struct {
    Tally before, after;
    /* For each rate, the games in which only one of the boards gave that winner, or a timeout. */
    uint64_t only_before[RATES], only_after[RATES];
    double round_squares; /* of each game's difference in rounds */
} Comparison;

void comparison_add(Comparison *comparison, const Outcome *before, const Outcome *after,
                    uint64_t count);
/* Whether a rate, or the mean number of rounds, differs by more than the dice can explain. */
bool comparison_rate_differs(const Comparison *comparison, int rate);
bool comparison_length_differs(const Comparison *comparison);
