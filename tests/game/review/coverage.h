/* The grades of short matches, held against a count of every way that the dice can fall. */
#pragma once

#include "game/review/grade.h"

/* The chance that whoever gives this answer to the next turn's offer wins. Nobody may toss a coin.
 */
double exact_chance_after(Match match, Choice choice);

typedef struct {
    uint32_t decisions, held; /* held: the true gain is within the margin */
} Coverage;

/* Of the decisions whose answers truly differ in worth. */
typedef struct {
    Coverage all;
    Coverage level; /* both answers won equally often */
    Coverage early; /* it stopped before the last rollout */
} Coverages;

Coverages count_coverage(uint64_t games, uint32_t rollouts, bool stops_early);
