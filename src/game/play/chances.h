/* Chances of winning, from rollouts: the position played to its end many times, with dice that
 * depend only on the seed, the game, the turn and the rollout's number. */
#pragma once

#include "base/parallel.h"
#include "game/model/match.h"

enum { MAX_ROLLOUTS = 1000000 };

typedef struct {
    uint32_t rollouts;
    uint32_t wins[MAX_PLAYERS]; /* by player */
} Chances;

/* Whether to buy, as fractions of one. */
typedef struct {
    uint32_t rollouts;
    double if_bought, if_passed;
    double margin; /* of the difference, at 95% */
    Choice better; /* CHOICE_STRATEGY when it is too close to call */
} Advice;

/* Both are false if the workers were stopped. */
bool chances_of(const Match *match, uint32_t rollouts, Workers workers, Chances *chances);
/* For the offer that the match's next turn brings. Both answers meet the same dice. */
bool chances_advise(const Match *match, uint32_t rollouts, Workers workers, Advice *advice);
