/* What turn.h needs in order to play LANES matches side by side, in 32 bits each and without a
 * branch. Private to game/model/. */
#pragma once

#include "game/model/match.h"
#include "game/model/vector_dice.h"

typedef int32_t Bits; /* what one lane holds */
typedef Vector Number;
typedef Vector Money;
typedef Vector Set;
typedef Vector Mask; /* all ones where it holds, as a comparison of vectors gives it */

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
    Set alone;      /* the set of just this square */
} Property;

/* A board as the players see it. A card holds the fields of one lane's Property. */
typedef struct {
    Four cards[MAX_PLAYERS][SQUARES]; /* by player */
    int32_t highest_rent;
} Deck;

/* A player who tosses a coin. */
typedef struct {
    Streams coins;
    Set seat;
    Number percent;
    Player player;
} Tosser;

typedef struct {
    /* As in a Match. */
    Number turn, round, ending;
    Set in, waiting, unowned;
    Money balance[MAX_PLAYERS];
    Number square[MAX_PLAYERS];
    Set owned[MAX_PLAYERS], wanted[MAX_PLAYERS];

    Number bonus, limit, highest_rent;
    Number last_round[MAX_PLAYERS]; /* by seat */
    Number first_card[MAX_PLAYERS]; /* by seat: where its cards begin in `decks`, in bytes */
    Streams dice;
    Number round_dice;
    Set refusing; /* the seats whose coin says no in this round */
    Tosser tossers[MAX_PLAYERS];
    int tosser_count;
    const Prices *shared_board;
    Deck decks[LANES + 1]; /* one for each lane, and then that of the shared board */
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

static ALWAYS_INLINE Property property_at(const Lanes *lanes, Seat seat, Number square)
{
    Vector fields[4];
    look_up(lanes->decks, lanes->first_card[seat] + square * (Bits)sizeof(Four), fields);
    return (Property){fields[0], fields[1], fields[2], fields[3]};
}

static ALWAYS_INLINE Mask is_among(Property property, Set squares)
{
    return (property.alone & squares) == property.alone;
}

static ALWAYS_INLINE void pay_owner(Lanes *lanes, TurnMode mode, Seat payer, Property property,
                                    Money amount)
{
    UNROLLED
    for (Seat seat = 0; seat < mode.seats; seat++)
        if (seat != payer)
            lanes->balance[seat] += WHERE(is_among(property, lanes->owned[seat]), amount);
}

/* Lanes have no list of owners to keep up, only the sets in `owned`. */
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

/* Every coin is tossed in every round, which costs less than a branch to find those that count. */
static ALWAYS_INLINE void shake_dice(Lanes *lanes)
{
    lanes->round_dice = streams_roll(&lanes->dice, 1);
    Set refusing = EVERYWHERE(0);
    for (Tosser *tosser = lanes->tossers; tosser < lanes->tossers + lanes->tosser_count; tosser++)
        refusing |=
            WHERE(streams_draw(&tosser->coins, 100, COIN_SLOTS) >= tosser->percent, tosser->seat);
    lanes->refusing = refusing;
}

static ALWAYS_INLINE Number roll(const Lanes *lanes, TurnMode mode, Seat seat)
{
    (void)mode;
    return dice_faces(lanes->round_dice, seat);
}

static ALWAYS_INLINE Mask coin_agrees(const Lanes *lanes, TurnMode mode, Seat seat)
{
    (void)mode;
    return (lanes->refusing & set_of(seat)) == 0;
}

/* A match with a script is never put in a lane. */
static ALWAYS_INLINE Mask script_agrees(const Lanes *lanes, TurnMode mode, Seat seat, Mask allowed)
{
    (void)lanes, (void)mode, (void)seat;
    return allowed;
}
