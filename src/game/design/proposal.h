/* The next board for a search to try, worked out from measured effects without playing any game. */
#pragma once

#include "game/design/effects.h"

/* A board and the games played on it. */
typedef struct {
    Prices prices;
    Tally tally;
} Candidate;

typedef struct {
    Goal goal;
    double cost_weight; /* 1, or 0 where only the distance counts */
    double worth; /* the cost that it is worth paying to come a distance of 1 nearer the goal */
    double doubt_weight; /* multiplies the doubts about the effects */
    Rates bias;          /* added to the rates, to aim beside the goal */
} Tradeoff;

/* The sum of the changes, in trials_money(), and a little more for each amount that is changed. */
double proposal_cost(const Trials *trials, const Prices *prices);
/* The board near `from` with the least cost + worth × expected distance. */
Prices proposal_make(const Trials *trials, const BoardEffects *measured, const Candidate *from,
                     const Tradeoff *tradeoff);

typedef struct {
    int amount;
    int32_t value;
    double score; /* the lower the better; infinite where the goal allows no move */
} Move;

/* For each amount alone, the value that is expected to come nearest the goal, whatever it costs. */
void proposal_single_moves(const Trials *trials, const BoardEffects *measured,
                           const Candidate *from, Move moves[AMOUNTS]);
