/* Crossing the quiet stretches of a long game. While nothing can be bought and nobody can run out
 * of money, landing on a square always has the same effect, and so has a lap. So the rules are
 * asked about each once, and whole rounds then only add up their answers. Private to game/model/.
 */
#pragma once

#include "game/model/match.h"

enum {
    SUMS = 4,
    LEG = 8, /* rounds that are added up before the laps in them are counted */
    REACHES = SQUARES + LEG * FACES,
    LAPS = (REACHES - 1) / SQUARES + 1,
    AMPLE_SPARE = INT32_MAX / 2, /* of a balance, no more than this is counted on */
};

/* Amounts for the first four of those still in, or for the rest. The compiler adds these with one
 * instruction, on any processor that has one. */
typedef int32_t Sums __attribute__((vector_size(SUMS * sizeof(int32_t))));

/* What one player's moves do to the balances. */
typedef struct {
    Sums landing[REACHES]; /* by square, counting on past the last for a whole leg */
    Sums laps[LAPS];       /* by their number */
} Effects;

/* Start with `in` at 0. Arrays are by place among those still in. */
typedef struct {
    /* It holds for these players and owners. Owners change only along with `in`, because until
     * then nothing more can be bought. */
    uint32_t in;
    int movers;
    Seat seats[MAX_PLAYERS];
    Sums worst_charge[2];
    uint32_t longest_stretch; /* of rounds, in which nobody can gain more than AMPLE_SPARE */
    bool learnt;
    Effects effects[2][MAX_PLAYERS]; /* on the first four, and on the rest */
} QuietRounds;

/* Plays up to so many rounds from the effects, while each is safe. */
typedef void AddUp(const QuietRounds *quiet, Match *match, uint32_t rounds);

/* Call between rounds, once nothing is for sale that anyone still in could want.
 * Plays as many whole rounds as are sure to be quiet, perhaps none. */
void quiet_rounds_skip(QuietRounds *quiet, Match *match, AddUp *add_up);
