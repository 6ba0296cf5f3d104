/* The inner loop of quiet_rounds.h, which rolls the dice of many rounds at once. This is compiled
 * once for each Engine. Private to game/model/. */
#pragma once

#include "game/model/quiet_rounds.h"
#include "game/model/vector_dice.h"

enum { ROLLED_AHEAD = 4 * LEG, BYTES_A_SQUARE = sizeof(Sums) };

/* Those still in, by place. Distances are in bytes of Effects.landing, which spares a shift. */
typedef struct {
    Sums spare[2]; /* what each could lose and still be safe for a round */
    uint32_t token[MAX_PLAYERS];
    union {
        Vector together[ROLLED_AHEAD / LANES];
        uint32_t each[ROLLED_AHEAD];
    } steps[MAX_PLAYERS]; /* of the rounds ahead */
} Movers;

static ALWAYS_INLINE void roll_ahead(const QuietRounds *quiet, Streams *streams, Movers *movers)
{
    Vector dice[ROLLED_AHEAD / LANES];
    for (size_t i = 0; i < COUNT_OF(dice); i++)
        dice[i] = streams_roll(streams, LANES);
    for (int place = 0; place < quiet->movers; place++) {
        UNROLLED
        for (size_t i = 0; i < COUNT_OF(dice); i++)
            movers->steps[place].together[i] =
                dice_faces(dice[i], quiet->seats[place]) * BYTES_A_SQUARE;
    }
}

/* Takes a token through a leg at most, and returns where it ends. */
static ALWAYS_INLINE uint32_t walk(const Effects *effects, uint32_t token, const uint32_t *steps,
                                   size_t count, Sums *sums)
{
    Sums gains = {0};
    UNROLLED
    for (size_t step = 0; step < count; step++) {
        token += steps[step];
        gains += *(const Sums *)((const char *)effects->landing + token);
    }
    const uint32_t laps = token / (SQUARES * BYTES_A_SQUARE);
    *sums += gains + effects->laps[laps];
    return token - laps * (SQUARES * BYTES_A_SQUARE);
}

/* While all are safe, the order of the moves does not matter, so each player makes theirs in a row.
 */
static ALWAYS_INLINE void add_rounds(const QuietRounds *quiet, Movers *movers, size_t first,
                                     size_t count, bool wide)
{
    Sums spare[] = {movers->spare[0], movers->spare[1]};
    for (int place = 0; place < quiet->movers; place++) {
        const uint32_t *steps = &movers->steps[place].each[first];
        if (wide)
            walk(&quiet->effects[1][place], movers->token[place], steps, count, &spare[1]);
        movers->token[place] =
            walk(&quiet->effects[0][place], movers->token[place], steps, count, &spare[0]);
    }
    movers->spare[0] = spare[0];
    movers->spare[1] = spare[1];
}

/* Whether every balance stays above 0 for so many rounds, whatever the dice. */
static ALWAYS_INLINE bool are_safe(const QuietRounds *quiet, const Movers *movers, int32_t rounds,
                                   bool wide)
{
    Sums left = movers->spare[0] - (rounds - 1) * quiet->worst_charge[0];
    if (wide)
        left |= movers->spare[1] - (rounds - 1) * quiet->worst_charge[1];
    return negative_of_four(left) == 0;
}

/* Returns how many of the rounds it played. `wide` is whether there are more than SUMS movers. */
static ALWAYS_INLINE uint32_t add_while_safe(const QuietRounds *quiet, const Match *match,
                                             Movers *movers, uint32_t rounds, bool wide)
{
    Streams streams = streams_along(match->keys.first, (uint64_t)match->round + 1);
    uint32_t played = 0;
    while (played < rounds && are_safe(quiet, movers, 1, wide)) {
        const size_t first = played % ROLLED_AHEAD;
        if (first == 0)
            roll_ahead(quiet, &streams, movers);
        if (first % LEG == 0 && rounds - played >= LEG && are_safe(quiet, movers, LEG, wide)) {
            add_rounds(quiet, movers, first, LEG, wide);
            played += LEG;
        } else {
            add_rounds(quiet, movers, first, 1, wide);
            played++;
        }
    }
    return played;
}

static void add_up(const QuietRounds *quiet, Match *match, uint32_t rounds)
{
    Movers movers;
    Sums before[2] = {{0}, {0}};
    for (int place = 0; place < quiet->movers; place++) {
        const Seat seat = quiet->seats[place];
        const int64_t spare =
            match->balance[seat] - quiet->worst_charge[place / SUMS][place % SUMS] - 1;
        before[place / SUMS][place % SUMS] = (int32_t)MIN(spare, AMPLE_SPARE);
        movers.token[place] = (uint32_t)match->square[seat] * BYTES_A_SQUARE;
    }
    movers.spare[0] = before[0];
    movers.spare[1] = before[1];
    const uint32_t played = quiet->movers > SUMS
                                ? add_while_safe(quiet, match, &movers, rounds, true)
                                : add_while_safe(quiet, match, &movers, rounds, false);
    const Sums gains[] = {movers.spare[0] - before[0], movers.spare[1] - before[1]};
    for (int place = 0; place < quiet->movers; place++) {
        const Seat seat = quiet->seats[place];
        match->square[seat] = (int32_t)(movers.token[place] / BYTES_A_SQUARE);
        match->balance[seat] += gains[place / SUMS][place % SUMS];
    }
    match->turn += played * (uint32_t)quiet->movers;
    match->round += played;
}
