/* Two boards compared game by game on the same dice, which tells a small change from noise far
 * sooner than two separate batches would. */
#pragma once

#include "base/stats.h"
#include "game/design/goal.h"

/* Start from all zeros, but for the length. */
typedef struct {
    uint32_t length; /* past which a game counts as long; 0 for none */
    Tally before, after;
    Paired rates[RATES];  /* each player's wins, and the timeouts */
    double round_squares; /* of each game's difference in rounds */
} Comparison;

void comparison_add(Comparison *comparison, const Outcome *before, const Outcome *after,
                    uint64_t count);
/* Whether a rate, or the mean number of rounds, differs by more than the dice can explain. */
bool comparison_rate_differs(const Comparison *comparison, int rate);
bool comparison_length_differs(const Comparison *comparison);
