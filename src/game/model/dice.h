/* Where each of a game's random numbers comes from. A die or a coin depends on the seed, the game,
 * the round and the seat, and on nothing that anyone decided. docs/rules.md gives the recipe; the
 * games that a seed gives are a promise, so it may not change. */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "game/model/board.h"

enum { COIN_SLOTS = 8 };

/* By seat: what brings its digit to the front of a fraction in base 6. */
static const uint64_t DICE_SHIFTS[] = {1, 6, 36, 216, 1296, 7776};

/* One word holds all the dice of a round. */
static inline uint64_t dice_of_round(RandomKeys keys, uint64_t round)
{
    return random_at(keys.first, round);
}

/* The seat's digit of the word, read as a fraction in base 6. The 6^6 outcomes of a round differ
 * in chance by less than 3 parts in 10^15. */
static inline uint32_t dice_face(uint64_t round_word, unsigned seat)
{
    return 1 + random_scale(round_word * DICE_SHIFTS[seat], FACES);
}

static inline uint64_t dice_coin_slot(uint64_t round, unsigned seat)
{
    return round * COIN_SLOTS + seat;
}

static inline bool dice_coin(RandomKeys keys, uint32_t round, unsigned seat, uint32_t percent)
{
    return random_scale(random_at(keys.second, dice_coin_slot(round, seat)), 100) < percent;
}

/* The draws made before round 1, which has the first coins, use the slots of round 0. */
static inline Random dice_for_order(RandomKeys keys)
{
    return (Random){.key = random_at(keys.second, 0)};
}

static inline Random dice_for_board(RandomKeys keys)
{
    return (Random){.key = random_at(keys.second, 1)};
}
