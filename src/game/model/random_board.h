/* Boards that are drawn at random. */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "game/model/board.h"

enum { SHARE_SCALE = 10000 }; /* a share of the price is in hundredths of a percent */

typedef struct {
    int32_t low, high;
} AmountRange;

/* Every price and rent is drawn uniformly and independently, from `low` up to `high` in steps. */
typedef struct {
    bool used;
    AmountRange price, rent;
    int32_t price_step, rent_step; /* 0 is the same as 1 */
    bool rent_is_share;            /* of the square's price, rounded down */
    bool same;                     /* every game of a run has the board of game 1 */
} RandomBoard;

/* The board of the game that has these keys, in a run with this seed. */
Prices random_board_draw(const RandomBoard *board, uint64_t seed, RandomKeys keys);
