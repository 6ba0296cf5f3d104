/* The inner loop of quiet_rounds.h, which rolls the dice of many rounds at once. Private to
 * game/model/. */
#pragma once

#include "game/model/quiet_rounds.h"
#include "game/model/vector_dice.h"

enum { ROLLED_AHEAD = 4 * LEG }; /* rounds */

/* What those still in have come to, by place. */
typedef struct {
    const Sums *tokens[MAX_PLAYERS]; /* the effect of the square on which each stands */
    Sums spare[2];                   /* what each could lose and still be safe for a round */
} Standing;

/* By place and by round: how many bytes the die moves a token. */
typedef union {
    Vector together[MAX_PLAYERS][ROLLED_AHEAD / LANES];
    uint32_t each[MAX_PLAYERS][ROLLED_AHEAD];
} Steps;

static ALWAYS_INLINE void roll_ahead(const QuietRounds *quiet, Streams *streams, Steps *steps,
                                     int movers)
{
    Unsigned dice[ROLLED_AHEAD / LANES];
    for (size_t i = 0; i < COUNT_OF(dice); i++)
        dice[i] = streams_roll(streams, LANES);
    for (int place = 0; place < movers; place++)
        UNROLLED
    for (size_t i = 0; i < COUNT_OF(dice); i++)
        steps->together[place][i] =
            (1 + digit_of(dice[i], quiet->seats[place])) * (int32_t)sizeof(Sums[2]);
}

/* Returns whether the next round is safe too, even without the laps that are yet to be counted. */
static ALWAYS_INLINE bool add_round(Standing *now, const Steps *steps, size_t round, int movers)
{
    Sums gains[2] = {{0}, {0}};
    UNROLLED
    for (int place = 0; place < movers; place++) {
        const Sums *token =
            (const Sums *)((const char *)now->tokens[place] + steps->each[place][round]);
        now->tokens[place] = token;
        gains[0] += token[0];
        if (movers > SUMS)
            gains[1] += token[1];
    }
    now->spare[0] += gains[0];
    now->spare[1] += gains[1];
    return negative_of_four(movers > SUMS ? now->spare[0] | now->spare[1] : now->spare[0]) == 0;
}

static ALWAYS_INLINE void count_laps(const QuietRounds *quiet, Standing *now, int movers)
{
    UNROLLED
    for (int place = 0; place < movers; place++) {
        const Effects *effects = &quiet->effects[place];
        const size_t laps =
            (uint32_t)((const char *)now->tokens[place] - (const char *)effects->landing) /
            (uint32_t)(SQUARES * sizeof(Sums[2]));
        now->tokens[place] -= laps * SQUARES * 2;
        now->spare[place / SUMS] += effects->laps[laps];
    }
}

/* Returns how many rounds it played. The laps of the last leg are left to count. */
static ALWAYS_INLINE uint32_t add_rounds(const QuietRounds *quiet, const Match *match,
                                         Standing *now, uint32_t rounds, int movers)
{
    Streams streams = streams_along(match->keys.first, (uint64_t)match->round + 1);
    Steps steps;
    for (uint32_t played = 0;; played += LEG) {
        const size_t first = played % ROLLED_AHEAD;
        if (first == 0)
            roll_ahead(quiet, &streams, &steps, movers);
        if (rounds - played <= LEG) {
            while (add_round(now, &steps, played++ % ROLLED_AHEAD, movers) && played < rounds)
                continue;
            return played;
        }
        UNROLLED
        for (uint32_t round = 0; round < LEG; round++)
            if (RARELY(!add_round(now, &steps, first + round, movers)))
                return played + round + 1;
        count_laps(quiet, now, movers);
    }
}

static ALWAYS_INLINE void add_up_for(const QuietRounds *quiet, Match *match, uint32_t rounds,
                                     int movers)
{
    Standing before = {.tokens = {NULL}};
    UNROLLED
    for (int place = 0; place < movers; place++) {
        const Seat seat = quiet->seats[place];
        before.tokens[place] = &quiet->effects[place].landing[match->square[seat]][0];
        before.spare[place / SUMS][place % SUMS] =
            (int32_t)MIN(match->balance[seat] - quiet->worst_charge[place] - 1, AMPLE_SPARE);
    }
    Standing after = before;
    const uint32_t played = add_rounds(quiet, match, &after, rounds, movers);
    count_laps(quiet, &after, movers);
    const Sums gains[] = {after.spare[0] - before.spare[0], after.spare[1] - before.spare[1]};
    UNROLLED
    for (int place = 0; place < movers; place++) {
        match->square[quiet->seats[place]] =
            (int32_t)(after.tokens[place] - quiet->effects[place].landing[0]) / 2;
        match->balance[quiet->seats[place]] += gains[place / SUMS][place % SUMS];
    }
    match->turn += played * (uint32_t)movers;
    match->round += played;
}

/* With a constant number of movers, the loops over them unroll and all stays in registers. */
static void add_up(const QuietRounds *quiet, Match *match, uint32_t rounds)
{
    switch (quiet->movers) {
    case 2: add_up_for(quiet, match, rounds, 2); break;
    case 3: add_up_for(quiet, match, rounds, 3); break;
    case 4: add_up_for(quiet, match, rounds, 4); break;
    case 5: add_up_for(quiet, match, rounds, 5); break;
    default: add_up_for(quiet, match, rounds, MAX_PLAYERS);
    }
}
