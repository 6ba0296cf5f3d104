/* What each price and rent does to the shares and the timeouts, near one board.
 *
 * An amount has a slope, and a jump at each edge, which is a value where some player starts or
 * stops buying the square: a rent of 51 for demanding. All are fitted at once, by least squares, to
 * pairs of boards on which every amount is shaken in opposite ways. A pair plays the same dice.
 * Each game so tells something of all 40 amounts, where changing one at a time tells of one. */
#pragma once

#include "game/design/trials.h"

typedef enum { EDGE_BELOW, EDGE_ABOVE, EDGE_COUNT } EdgeSide;
enum { NO_EDGE = -1 };

typedef struct {
    int32_t value;             /* on the board that was measured */
    int32_t reach;             /* how far from there the effects can be trusted */
    int32_t edges[EDGE_COUNT]; /* the first value past each, or NO_EDGE */
    Rates slope;               /* for each unit of money */
    Rates jumps[EDGE_COUNT];
    double slope_variance, jump_variances[EDGE_COUNT]; /* each summed over the rates */
} AmountEffects;

typedef struct {
    AmountEffects amounts[AMOUNTS];
} BoardEffects;

/* Plays about so many games around `prices`. False if they were stopped. */
bool effects_measure(Trials *trials, const Prices *prices, uint64_t games, BoardEffects *measured);
/* Averages the slopes with those of an earlier measurement nearby, which makes them less noisy. */
void effects_blend(BoardEffects *measured, const BoardEffects *earlier);
/* The change to expect from taking the amount from one value to another. */
Rates effects_of_move(const AmountEffects *effects, int32_t from, int32_t to);
/* How wrong that may be, as a squared distance. */
double effects_doubt(const BoardEffects *measured, int amount, int32_t from, int32_t to);
