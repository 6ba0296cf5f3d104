/* What a plan would win if one square had another threshold, for every square and level at once.
 *
 * A game is played once. Wherever another threshold would have answered an offer differently, a
 * copy takes that answer and is played on with the same dice. The copies are the cost, so a level
 * that has clearly lost can be dropped, and gets no more of them. */
#pragma once

#include "game/play/batch.h"
#include "game/search/candidates.h"

/* After so many rounds a game is played on at full speed, and every copy follows the plan itself.
 */
enum { ROUNDS_FOLLOWED = 80 };

/* Start from all zeros. */
typedef struct {
    uint64_t games, wins;                    /* of the plan itself */
    uint64_t dropped_after[SQUARES][LEVELS]; /* so many games; 0 for a level that is still tried */
    /* By square: of the games that both tried, those that the first level won and the second lost.
     */
    uint32_t only[SQUARES][LEVELS][LEVELS];
} Gains;

typedef struct {
    const Settings *settings;
    Player player; /* whose strategy the plan replaces */
    const Levels *levels;
    const Plan *plan;
    Progress progress;
} GainsJob;

/* Adds more games to the gains. False if the workers were stopped. */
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

/* The same lead, as a share of the games that both tried. */
double gains_lead_share(const Gains *gains, int square, int level, int other);

/* Of the levels still tried on a square, the one that won most; of equals, the lowest. */
int gains_best_level(const Gains *gains, int square);
/* Drops the levels that trail their square's best by far more than luck. */
void gains_drop_losers(Gains *gains);

enum { MOST_LEVELS_IN_PLAN = 5 };

/* The plainest plan that the gains do not speak against. It has few different thresholds, and
 * squares of like rent share theirs, unless the games show that this loses. */
Plan simplest_plan(const Gains *gains, const Prices *prices);
