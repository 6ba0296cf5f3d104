/* What a plan would win if one square had another threshold, for every square and level at once.
 *
 * A game is played once. Wherever another threshold would have answered an offer differently, a
 * copy takes that answer and is played on with the same dice. */
#pragma once

#include "game/play/batch.h"
#include "game/search/candidates.h"

/* After so many rounds a game is played on at full speed, and every copy follows the plan itself.
 */
enum { ROUNDS_FOLLOWED = 80 };

typedef struct {
    uint64_t games, wins; /* of the plan itself */
    /* By square: the games that the first level wins and the second loses. */
    uint32_t only[SQUARES][LEVELS][LEVELS];
} Gains;

typedef struct {
    const Settings *settings;
    Player player; /* whose strategy the plan replaces */
    const Levels *levels;
    const Plan *plan;
    Progress progress;
} GainsJob;

/* False if the workers were stopped. */
bool gains_measure(const GainsJob *job, Span games, Workers workers, Gains *gains);

/* How many more games a square's `level` won than its `other` did. */
static inline int64_t gains_lead(const Gains *gains, int square, int level, int other)
{
    return (int64_t)gains->only[square][level][other] - gains->only[square][other][level];
}

/* The variance of that lead, if the two are really as good. */
static inline double gains_variance(const Gains *gains, int square, int level, int other)
{
    return (double)gains->only[square][level][other] + gains->only[square][other][level];
}

/* The level that won most on a square; of equals, the lowest. */
int gains_best_level(const Gains *gains, int square);

enum { MOST_LEVELS_IN_PLAN = 5 };

/* The plainest plan that the gains do not speak against. It has few different thresholds, and
 * squares of like rent share theirs, unless the games show that this loses. */
Plan simplest_plan(const Gains *gains, const Prices *prices);
