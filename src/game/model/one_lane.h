/* What turn.h needs in order to play a single Match. It is all inline, so that a caller that asks
 * for no report, or passes constant rules, gets code without what it does not need. Private to
 * game/model/. */
#pragma once

#include "base/macros.h"
#include "game/model/dice.h"
#include "game/model/lua_script.h"

typedef Match Lanes;
typedef bool Mask;
typedef int32_t Number;
typedef int64_t Money;
typedef uint32_t Bits; /* what one lane of a Set or a counter holds */
typedef Bits Set;

/* Not a branch, which would often guess wrong. */
#define WHERE(mask, value) ((value) & -(__typeof__(value))(mask))
#define NOWHERE(mask) __builtin_expect(!(mask), 1)
#define NOT(mask) (!(mask))
#define ALL_IF(condition) (condition)
#define EVERYWHERE(value) (value)
#define REPORT(mode, field, value)                                                                 \
    ((mode).report ? (void)((mode).report->field = (value)) : (void)0)

/* How one turn is played. A turn without a report has no given dice and no choice either. */
typedef struct {
    Rules rules;
    Seat seats; /* no fewer than there are players */
    Choice choice;
    Turn *report;
    bool scripts; /* false only if no player has one */
} TurnMode;

typedef struct {
    Number square, price, rent;
    Set alone; /* the set of just this square */
} Property;

static ALWAYS_INLINE TurnMode silently(Rules rules)
{
    return (TurnMode){.rules = rules, .seats = MAX_PLAYERS, .scripts = true};
}

static ALWAYS_INLINE Set set_of(int member)
{
    return 1U << member;
}

static ALWAYS_INLINE Money lesser(Money one, Money other)
{
    return MIN(one, other);
}

static ALWAYS_INLINE Number lap_bonus(const Match *match)
{
    return (Number)match->settings->bonus;
}

static ALWAYS_INLINE uint32_t limit_of(const Match *match)
{
    return match->settings->limit;
}

static ALWAYS_INLINE Property property_at(const Match *match, Seat seat, Number square)
{
    (void)seat;
    return (Property){square, match->prices.price[square], match->prices.rent[square],
                      set_of(square)};
}

static ALWAYS_INLINE Mask is_among(Property property, Set squares)
{
    return squares >> property.square & 1;
}

static ALWAYS_INLINE void pay_owner(Match *match, TurnMode mode, Seat payer, Property property,
                                    Money amount)
{
    (void)mode, (void)payer;
    match->balance[match->owner[property.square]] += amount;
}

static ALWAYS_INLINE Player owner_of(const Match *match, Property property)
{
    return match->players[match->owner[property.square]];
}

/* Keeps `owner` in step with the sets in `owned`. */
static ALWAYS_INLINE void note_owner(Match *match, Set squares, Seat owner)
{
    for (; squares; squares &= squares - 1)
        match->owner[__builtin_ctz(squares)] = owner;
}

static ALWAYS_INLINE const Strategy *strategy_at(const Match *match, Seat seat)
{
    return &match->settings->lineup.strategies[match->players[seat]];
}

/* With nothing to report, an offer that the strategy is sure to decline can be left out. */
static ALWAYS_INLINE Mask may_want(const Match *match, TurnMode mode, Seat seat, Property property)
{
    return mode.report || is_among(property, match->wanted[seat]);
}

static ALWAYS_INLINE Number threshold_for(const Match *match, Seat seat, Property property)
{
    return strategy_threshold(strategy_at(match, seat), &match->prices, property.square);
}

/* Of a square that it may want. A balance can pass NEVER, but not INT64_MAX. */
static ALWAYS_INLINE Money reserve_for(const Match *match, TurnMode mode, Seat seat,
                                       Property property)
{
    const bool ruled_out = mode.report && mode.report->threshold == NEVER;
    return ruled_out ? INT64_MAX : strategy_at(match, seat)->policy.reserve[property.square];
}

static ALWAYS_INLINE uint32_t last_round_of(const Match *match, Seat seat)
{
    return strategy_at(match, seat)->policy.last_round;
}

static ALWAYS_INLINE void shake_dice(Match *match)
{
    match->round_dice = dice_of_round(match->keys, match->round);
}

static ALWAYS_INLINE Number roll(Match *match, TurnMode mode, Seat seat)
{
    if (!mode.report || match->draws.dice_count == 0)
        return (Number)dice_face(match->round_dice, seat);
    match->draws.dice_count--;
    return *match->draws.dice++;
}

/* True if the strategy tosses none. */
static ALWAYS_INLINE Mask coin_agrees(Match *match, TurnMode mode, Seat seat)
{
    const Policy *policy = &strategy_at(match, seat)->policy;
    if (!policy->tosses)
        return true;
    if (!mode.report || match->draws.coin_count == 0)
        return dice_coin(match->keys, match->round, seat, policy->percent);
    match->draws.coin_count--;
    return *match->draws.coins++;
}

/* Asks the strategy's script, if it has one, about a purchase that all else allows. */
static ALWAYS_INLINE Mask script_agrees(Match *match, TurnMode mode, Seat seat, Mask allowed)
{
    const LuaScript *script = mode.scripts ? strategy_at(match, seat)->policy.script : NULL;
    if (!script || !allowed)
        return allowed;
    ScriptOffer offer = {
        .match = match,
        .seat = seat,
        .die = mode.report ? mode.report->die : dice_face(match->round_dice, seat),
        .given_coin = mode.report && match->draws.coin_count > 0 ? match->draws.coins : NULL};
    const ScriptAnswer answer = script->answer(script, &offer);
    if (offer.given_coin && offer.tossed) {
        match->draws.coins++;
        match->draws.coin_count--;
    }
    REPORT(mode, condition, CONDITION_SCRIPT);
    REPORT(mode, script_failed, answer == SCRIPT_FAILS);
    return answer == SCRIPT_BUYS;
}
