/* Boards that are drawn at random. */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "game/model/board.h"

typedef struct {
    int32_t low, high;
} AmountRange;

/* Each game draws its own prices and rents, uniformly and independently. */
typedef struct {
    bool used;
    AmountRange price, rent;
} RandomBoard;

/* The board of the game that has these keys, in a run with this seed. */
Prices random_board_draw(const RandomBoard *board, uint64_t seed, RandomKeys keys);
