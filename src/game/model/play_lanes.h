/* Playing many matches through a vector. All its lanes play a round together, and a lane whose
 * match is over takes the next one. A match that has gone quiet, or whose money nears the limit of
 * a lane, is finished alone. Define LANES before including this. Private to game/model/. */
#pragma once

#include <string.h>

#include "game/model/many_lanes.h"
#include "game/model/play_out.h"
#include "game/model/turn.h"

enum {
    ROUNDS_BETWEEN_LOOKS = 8, /* for matches that would be better finished alone */
    /* A round adds at most MAX_PLAYERS × MAX_AMOUNT to a balance, so one that is within this at a
     * look stays far below INT32_MAX until the next. */
    MOST_IN_A_LANE = 1 << 30,
    RENTS_IN_HAND =
        8, /* a quiet match stays in its lane until all could pay so many of the worst */
};

typedef struct {
    Lanes lanes;
    Set wanted[MAX_PLAYERS];     /* by seat */
    Set needed;                  /* the watched player's seat */
    Money comfort;               /* RENTS_IN_HAND of the board's highest rent */
    Match *held[LANES];          /* NULL in an empty lane */
    const Prices *carded[LANES]; /* the board that the lane's cards show */
    uint32_t busy;               /* the set of lanes that hold a match */
    Match *next, *end;           /* those still to be played */
    Player watched;
} Vector;

static ALWAYS_INLINE uint32_t lanes_in(Mask mask)
{
#if LANES == 8
    return (uint32_t)__builtin_ia32_movmskps256((float __attribute__((vector_size(32))))mask);
#else
    const Set bits = WHERE(mask, ((Set){1, 2, 4, 8}));
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

static void write_cards(Vector *vector, int lane, const Match *match)
{
    const Prices *prices = &match->prices;
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++) {
        const Player player = match->players[seat];
        const int32_t *reserve = match->settings->lineup.strategies[player].policy.reserve;
        PropertyCard *cards = vector->lanes.cards[lane][player];
        cards[0] = (PropertyCard){0};
        for (int square = 0; square < SQUARES; square++)
            cards[1 + square] = (PropertyCard){
                prices->price[square], prices->rent[square],
                match->wanted[seat] >> square & 1 ? reserve[square] : NEVER, set_of(square)};
    }
    int32_t highest = 0;
    for (int square = 0; square < SQUARES; square++)
        highest = MAX(highest, prices->rent[square]);
    vector->comfort[lane] = RENTS_IN_HAND * highest;
    vector->carded[lane] = prices;
}

static ALWAYS_INLINE void load(Vector *vector, int lane, Match *match, Seat seats)
{
    Lanes *lanes = &vector->lanes;
    if (!vector->carded[lane] || memcmp(vector->carded[lane], &match->prices, sizeof(Prices)) != 0)
        write_cards(vector, lane, match);
    lanes->turn[lane] = (Bits)match->turn;
    lanes->round[lane] = (Bits)match->round;
    lanes->ending[lane] = ENDING_NONE;
    lanes->in[lane] = (Bits)match->in;
    lanes->waiting[lane] = (Bits)match->waiting;
    lanes->unowned[lane] = (Bits)match->unowned;
    lanes->keys[lane] = match->keys;
    Tosser *tosser = lanes->tossers;
    for (Seat seat = 0; seat < seats; seat++) {
        const Player player = match->players[seat];
        const Policy *policy = &match->settings->lineup.strategies[player].policy;
        lanes->balance[seat][lane] = (Bits)match->balance[seat];
        lanes->square[seat][lane] = match->square[seat];
        lanes->owned[seat][lane] = (Bits)match->owned[seat];
        lanes->last_round[seat][lane] = (Bits)MIN(policy->last_round, MAX_LIMIT);
        lanes->first_card[seat][lane] =
            (Bits)((char *)&lanes->cards[lane][player][1] - (char *)lanes->cards);
        vector->wanted[seat][lane] = (Bits)match->wanted[seat];
    }
    for (Player player = 0; player < seats; player++) {
        if (match->settings->lineup.strategies[player].policy.tosses) {
            const uint32_t set = match_seats_of(match, player);
            tosser->seat[lane] = (Bits)set;
            tosser->seats[lane] = (uint32_t)__builtin_ctz(set);
            tosser++;
        }
    }
    vector->needed[lane] = (Bits)match_seats_of(match, vector->watched);
    vector->held[lane] = match;
    vector->busy |= 1U << lane;
}

static ALWAYS_INLINE void unload(Vector *vector, int lane, Seat seats)
{
    Lanes *lanes = &vector->lanes;
    Match *match = vector->held[lane];
    match->turn = (uint32_t)lanes->turn[lane];
    match->round = (uint32_t)lanes->round[lane];
    match->ending = (Ending)lanes->ending[lane];
    match->in = (uint32_t)lanes->in[lane];
    match->waiting = (uint32_t)lanes->waiting[lane];
    match->unowned = (uint32_t)lanes->unowned[lane];
    match->round_dice = dice_of_round(match->keys, match->round);
    memset(match->owner, NOBODY, sizeof match->owner);
    for (Seat seat = 0; seat < seats; seat++) {
        match->balance[seat] = lanes->balance[seat][lane];
        match->square[seat] = lanes->square[seat][lane];
        match->owned[seat] = (uint32_t)lanes->owned[seat][lane];
        for (uint32_t squares = match->owned[seat]; squares; squares &= squares - 1)
            match->owner[__builtin_ctz(squares)] = seat;
    }
    lanes->ending[lane] = ENDING_TIMEOUT; /* any ending keeps an empty lane still */
    vector->busy &= ~(1U << lane);
    if (match->ending == ENDING_NONE)
        match_finish_while_in(match, (uint32_t)vector->needed[lane]);
}

static ALWAYS_INLINE bool fits_a_lane(const Match *match, Seat seats)
{
    bool fits = true;
    for (Seat seat = 0; seat < seats; seat++)
        fits &= match->balance[seat] <= MOST_IN_A_LANE && match->balance[seat] >= -MOST_IN_A_LANE;
    return fits;
}

/* Leaves the lane empty if no match is left. */
static ALWAYS_INLINE void fill(Vector *vector, int lane, Seat seats)
{
    while (vector->next < vector->end) {
        Match *match = vector->next++;
        const uint32_t needed = match_seats_of(match, vector->watched);
        if (match_goes_on(match, needed) && fits_a_lane(match, seats)) {
            load(vector, lane, match, seats);
            return;
        }
        match_finish_while_in(match, needed);
    }
}

static ALWAYS_INLINE Mask better_alone(const Vector *vector, Seat seats)
{
    const Lanes *lanes = &vector->lanes;
    Set wanted = EVERYWHERE(0);
    Mask in_danger = ALL_IF(false);
    Mask too_rich = ALL_IF(false);
    for (Seat seat = 0; seat < seats; seat++) {
        const Mask in = (lanes->in & set_of(seat)) != 0;
        wanted |= WHERE(in & (lanes->round < lanes->last_round[seat]), vector->wanted[seat]);
        in_danger |= in & (lanes->balance[seat] < vector->comfort);
        too_rich |= lanes->balance[seat] > MOST_IN_A_LANE;
    }
    return too_rich | (((wanted & lanes->unowned) == 0) & NOT(in_danger));
}

static ALWAYS_INLINE void play_round(Lanes *restrict lanes, TurnMode mode)
{
    turn_open_round(lanes, (lanes->waiting | lanes->ending) == 0);
#pragma GCC unroll 6
    for (Seat seat = 0; seat < mode.seats; seat++)
        turn_play(lanes, mode, seat,
                  ((lanes->waiting & set_of(seat)) != 0) & (lanes->ending == ENDING_NONE));
    turn_close_round(lanes, mode.rules);
}

static ALWAYS_INLINE void play_under(Vector *vector, Rules rules, Seat seats)
{
    Lanes *lanes = &vector->lanes;
    for (int lane = 0; lane < LANES; lane++)
        fill(vector, lane, seats);
    for (uint32_t rounds = 1; vector->busy; rounds++) {
        play_round(lanes, (TurnMode){.rules = rules, .seats = seats});
        Mask leaves = (lanes->ending | (vector->needed & ~lanes->in)) != 0;
        if (rounds % ROUNDS_BETWEEN_LOOKS == 0)
            leaves |= better_alone(vector, seats);
        for (uint32_t left = lanes_in(leaves) & vector->busy; left; left &= left - 1) {
            unload(vector, __builtin_ctz(left), seats);
            fill(vector, __builtin_ctz(left), seats);
        }
    }
}

static void play_lanes(Match *matches, size_t count, Player watched)
{
    const Settings *settings = matches->settings;
    Vector vector = {.lanes = {.ending = EVERYWHERE(ENDING_TIMEOUT),
                               .bonus = EVERYWHERE((Bits)settings->bonus),
                               .limit = EVERYWHERE((Bits)settings->limit)},
                     .next = matches,
                     .end = matches + count,
                     .watched = watched};
    for (Player player = 0; player < settings->lineup.count; player++) {
        const Policy *policy = &settings->lineup.strategies[player].policy;
        if (policy->tosses)
            vector.lanes.tossers[vector.lanes.tosser_count++].percent = policy->percent;
    }
    /* With a constant number of seats, the loops over them unroll. */
    if (settings->lineup.count == 4 && plays_by_default(settings->rules))
        play_under(&vector, DEFAULT_RULES, 4);
    else
        play_under(&vector, settings->rules, settings->lineup.count);
}
