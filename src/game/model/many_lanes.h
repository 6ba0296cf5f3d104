/* What turn.h needs in order to play LANES matches side by side, in 32 bits each and without a
 * branch. Define LANES, as 4 or 8, before including this. Private to game/model/. */
#pragma once

#include "base/macros.h"
#include "game/model/dice.h"
#include "game/model/match.h"

typedef int32_t Bits; /* what one lane holds */
typedef Bits Number __attribute__((vector_size(LANES * sizeof(Bits))));
typedef Number Money;
typedef Number Set;
typedef Number Mask; /* all ones where it holds, as a comparison of vectors gives it */

#define WHERE(mask, value) ((mask) & (value))
#define NOWHERE(mask) false
#define NOT(mask) (~(mask))
#define ALL_IF(condition) EVERYWHERE(-(condition))
#define EVERYWHERE(value) ((Number){0} + (value))
#define REPORT(mode, field, value) (void)(mode)

typedef struct {
    Rules rules;
    Seat seats;
    Choice choice; /* always the strategy's */
} TurnMode;

typedef struct {
    Number price, rent;
    Number reserve; /* of the player who is moving, or NEVER */
    Set alone;      /* the set of just this square; empty where nobody is moving */
} Property;

/* One lane's Property, its fields in the same order. */
typedef Bits PropertyCard __attribute__((vector_size(4 * sizeof(Bits))));

/* A player who tosses a coin. */
typedef struct {
    Set seat;
    uint32_t seats[LANES], percent;
} Tosser;

/* The fields that turn.h uses are those of Match, with the same meanings. */
typedef struct {
    Number turn, round, ending;
    Set in, waiting, unowned;
    Money balance[MAX_PLAYERS];
    Number square[MAX_PLAYERS];
    Set owned[MAX_PLAYERS];

    Number bonus, limit;
    Number last_round[MAX_PLAYERS]; /* by seat */
    Number first_card[MAX_PLAYERS]; /* by seat: the offset in bytes of its card for square 0 */
    Number dice;                    /* those of this round that are yet to be rolled */
    Set refusing;                   /* the seats whose coin says no in this round */
    RandomKeys keys[LANES];
    int tosser_count;
    Tosser tossers[MAX_PLAYERS];
    /* By lane, by player and by square, after a blank for OUTSIDE. */
    PropertyCard cards[LANES][MAX_PLAYERS][1 + SQUARES];
} Lanes;

static ALWAYS_INLINE Bits set_of(int member)
{
    return 1 << member;
}

static ALWAYS_INLINE Money lesser(Money one, Money other)
{
    return other + WHERE(one < other, one - other);
}

static ALWAYS_INLINE Number lap_bonus(const Lanes *lanes)
{
    return lanes->bonus;
}

static ALWAYS_INLINE Number limit_of(const Lanes *lanes)
{
    return lanes->limit;
}

static ALWAYS_INLINE PropertyCard card_at(const Lanes *lanes, Bits offset)
{
    return *(const PropertyCard *)((const char *)lanes->cards + (uint32_t)offset);
}

/* CARDS() gives the card of a lane, and that of the lane four further on. MIX() is a shuffle that
 * treats every four lanes alike, as processors prefer; the other vector's count from LANES. */
#if LANES == 4
#define CARDS(lanes, offsets, lane) card_at(lanes, (offsets)[lane])
#define MIX(one, other, a, b, c, d) __builtin_shufflevector(one, other, a, b, c, d)
#else
#define CARDS(lanes, offsets, lane)                                                                \
    __builtin_shufflevector(card_at(lanes, (offsets)[lane]),                                       \
                            card_at(lanes, (offsets)[(lane) + 4]), 0, 1, 2, 3, 4, 5, 6, 7)
#define MIX(one, other, a, b, c, d)                                                                \
    __builtin_shufflevector(one, other, a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4)
#endif

/* Loads a card for each lane, and transposes them into a vector for each field. */
static ALWAYS_INLINE Property property_at(const Lanes *lanes, Seat seat, Number square, Mask moves)
{
    const Number offsets = lanes->first_card[seat] + square * (Bits)sizeof(PropertyCard);
    const Number cards[] = {CARDS(lanes, offsets, 0), CARDS(lanes, offsets, 1),
                            CARDS(lanes, offsets, 2), CARDS(lanes, offsets, 3)};
    const Number fronts[] = {MIX(cards[0], cards[1], 0, LANES, 1, LANES + 1),
                             MIX(cards[2], cards[3], 0, LANES, 1, LANES + 1)};
    const Number backs[] = {MIX(cards[0], cards[1], 2, LANES + 2, 3, LANES + 3),
                            MIX(cards[2], cards[3], 2, LANES + 2, 3, LANES + 3)};
    return (Property){MIX(fronts[0], fronts[1], 0, 1, LANES, LANES + 1),
                      MIX(fronts[0], fronts[1], 2, 3, LANES + 2, LANES + 3),
                      MIX(backs[0], backs[1], 0, 1, LANES, LANES + 1),
                      WHERE(moves, MIX(backs[0], backs[1], 2, 3, LANES + 2, LANES + 3))};
}

static ALWAYS_INLINE Mask is_among(Property property, Set squares)
{
    return (property.alone & squares) != 0;
}

static ALWAYS_INLINE void pay_owner(Lanes *lanes, TurnMode mode, Seat payer, Property property,
                                    Money amount)
{
#pragma GCC unroll 6
    for (Seat seat = 0; seat < mode.seats; seat++)
        if (seat != payer)
            lanes->balance[seat] += WHERE(is_among(property, lanes->owned[seat]), amount);
}

/* The sets in `owned` are all that lanes keep. */
static ALWAYS_INLINE void note_owner(const Lanes *lanes, Set squares, Seat owner)
{
    (void)lanes, (void)squares, (void)owner;
}

static ALWAYS_INLINE Money reserve_for(const Lanes *lanes, TurnMode mode, Seat seat,
                                       Property property)
{
    (void)lanes, (void)mode, (void)seat;
    return property.reserve;
}

static ALWAYS_INLINE Number last_round_of(const Lanes *lanes, Seat seat)
{
    return lanes->last_round[seat];
}

enum { DIE_SHIFT = 28, ALL_ROLLS = FACES * FACES * FACES * FACES * FACES * FACES };

static ALWAYS_INLINE void shake_dice(Lanes *lanes)
{
    Number rolls;
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++)
        rolls[lane] = (Bits)random_scale(
            dice_of_round(lanes->keys[lane], (uint32_t)lanes->round[lane]), ALL_ROLLS);
    lanes->dice = rolls * 5753 + (rolls * 32964 >> 16) + 2000;
    lanes->refusing = EVERYWHERE(0);
    for (const Tosser *tosser = lanes->tossers; tosser < lanes->tossers + lanes->tosser_count;
         tosser++) {
        Number agrees;
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++)
            agrees[lane] = dice_coin(lanes->keys[lane], (uint32_t)lanes->round[lane],
                                     tosser->seats[lane], tosser->percent);
        lanes->refusing |= WHERE(agrees == 0, tosser->seat);
    }
}

/* Every seat must roll, in order. */
static ALWAYS_INLINE Number roll(Lanes *lanes, TurnMode mode, Seat seat)
{
    (void)mode, (void)seat;
    const Number scaled = lanes->dice * FACES;
    lanes->dice = scaled & ((1 << DIE_SHIFT) - 1);
    return 1 + (scaled >> DIE_SHIFT);
}

static ALWAYS_INLINE Mask coin_agrees(const Lanes *lanes, TurnMode mode, Seat seat)
{
    (void)mode;
    return (lanes->refusing & set_of(seat)) == 0;
}
