/* Crossing the quiet stretches of a long game. While nothing can be bought and nobody can run out
 * of money, a move always has the same effect. So the turn function is asked once about each
 * possible move, and whole rounds then only add up its answers. Private to game/. */
#pragma once

#include "game/model/match.h"

enum { SUMS = 4, REACHES = SQUARES + FACES - 1 };

/* The compiler adds these with one instruction, on any processor that has one. */
typedef int32_t Sums __attribute__((vector_size(SUMS * sizeof(int32_t))));

/* What one player's move does. */
typedef struct Move {
    _Alignas(64) Sums change[2]; /* to each balance, by place among those still in */
    const struct Move *onward;   /* the move of 1 from where it ends; the other five follow that */
} Move;

/* Start with `in` at 0. */
typedef struct {
    /* The table holds for these players and owners. Owners change only along with `in`, because
     * until then nothing more can be bought. */
    uint32_t in;
    int movers;
    Seat seats[MAX_PLAYERS];           /* by place */
    int32_t worst_charge[MAX_PLAYERS]; /* by place */
    bool learnt;
    Move moves[MAX_PLAYERS][REACHES]; /* by place, and by the square plus the die, less 1 */
} QuietRounds;

/* Call between rounds, once nothing is for sale that anyone still in could want.
 * Plays as many whole rounds as are sure to be quiet, perhaps none. */
void quiet_rounds_skip(QuietRounds *quiet, Match *match);
