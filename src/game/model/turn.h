/* The one place where a turn is played. The rules are written for lanes, each of which holds one
 * match. Include this after the header that says what the lanes are: one_lane.h for a single match,
 * which can report what happened, or many_lanes.h for a vector of matches. Private to game/model/.
 *
 * Matches in a vector cannot branch apart, so a rule acts through a Mask of the lanes in which it
 * applies. For a single match, a Mask is just a bool.
 *   WHERE(mask, value)   the value in those lanes, and 0 in the others
 *   EVERYWHERE(value)    the value in every lane
 *   NOWHERE(mask)        lets a single match skip a step that would change nothing
 *   REPORT(...)          fills in a field of the Turn, if one was asked for */
#pragma once

/* Where a die takes a token, before the square is settled. */
typedef struct {
    Number die, square;
    Property property;
    Number bonus;       /* what the lap pays; 0 without a lap */
    Number early_bonus; /* the part of it that is paid before the square is settled */
} Landing;

static ALWAYS_INLINE Landing turn_landing(const Lanes *match, Rules rules, Seat seat, Number die)
{
    const Number reach = match->square[seat] + die;
    const Mask lapped = reach >= SQUARES;
    const Number square = reach - WHERE(lapped, SQUARES);
    const Number bonus = WHERE(lapped, lap_bonus(match));
    return (Landing){die, square, property_at(match, seat, square), bonus,
                     rules_have(rules, BONUS_BEFORE) ? bonus : EVERYWHERE(0)};
}

/* It depends on no other seat, so all of a round's rolls can be made ahead. */
static ALWAYS_INLINE Landing turn_roll(Lanes *match, TurnMode mode, Seat seat)
{
    return turn_landing(match, mode.rules, seat, roll(match, mode, seat));
}

static ALWAYS_INLINE Mask turn_owes_rent(const Lanes *match, Seat seat, Property property)
{
    const Set of_others = ~(match->unowned | match->owned[seat]);
    return is_among(property, of_others);
}

static ALWAYS_INLINE void turn_pay_rent(Lanes *match, TurnMode mode, Seat seat, Property property,
                                        Mask lands)
{
    const Mask owes = lands & turn_owes_rent(match, seat, property);
    const Number charge = WHERE(owes, property.rent);
    const Money funds = WHERE(owes, match->balance[seat]);
    const Money received = rules_have(mode.rules, RENT_CAPPED) ? lesser(charge, funds) : charge;
    match->balance[seat] -= charge;
    pay_owner(match, mode, seat, property, received);
    REPORT(mode, action, owes ? TURN_PAY_RENT : TURN_OWN_SQUARE);
    REPORT(mode, owner, owes ? owner_of(match, property) : NOBODY);
    REPORT(mode, amount, charge);
    REPORT(mode, received, (int32_t)received);
}

static ALWAYS_INLINE Mask turn_can_pay(Property property, Money funds)
{
    return funds >= property.price;
}

static ALWAYS_INLINE Mask turn_strategy_buys(Lanes *match, TurnMode mode, Seat seat,
                                             Property property)
{
    const Money left = match->balance[seat] - property.price;
    const Money reserve = reserve_for(match, mode, seat, property);
    const Mask allowed = POLICY_ALLOWS(left, reserve, match->round, last_round_of(match, seat));
    if (NOWHERE(allowed))
        return allowed;
    return script_agrees(match, mode, seat, allowed & coin_agrees(match, mode, seat));
}

static ALWAYS_INLINE void turn_buy(Lanes *match, TurnMode mode, Seat seat, Property property,
                                   Mask buys)
{
    if (NOWHERE(buys))
        return;
    const Set bought = WHERE(buys, property.alone);
    match->balance[seat] -= WHERE(buys, property.price);
    match->owned[seat] |= bought;
    match->unowned &= ~bought;
    note_owner(match, bought, seat);
    REPORT(mode, action, TURN_BUY);
    REPORT(mode, amount, property.price);
}

static ALWAYS_INLINE void turn_offer(Lanes *match, TurnMode mode, Seat seat, Property property,
                                     Mask lands)
{
    const Mask for_sale = lands & is_among(property, match->unowned);
    const Mask affordable = for_sale & turn_can_pay(property, match->balance[seat]);
    REPORT(mode, action, for_sale ? TURN_CANNOT_AFFORD : mode.report->action);
    if (NOWHERE(affordable & may_want(match, mode, seat, property)))
        return;
    REPORT(mode, action, TURN_DECLINE);
    REPORT(mode, threshold, threshold_for(match, seat, property));
    const bool chosen = mode.choice != CHOICE_STRATEGY;
    const Mask agrees = chosen ? ALL_IF(mode.choice == CHOICE_BUY)
                               : turn_strategy_buys(match, mode, seat, property);
    REPORT(mode, reason, chosen ? REASON_CHOSEN : agrees ? REASON_ALL_AGREED : REASON_ONE_REFUSED);
    turn_buy(match, mode, seat, property, affordable & agrees);
}

/* A match keeps the first ending that comes to it. */
static ALWAYS_INLINE void turn_end_match(Lanes *match, Mask ends, Ending ending)
{
    if (NOWHERE(ends))
        return;
    match->ending |= WHERE(ends & (match->ending == ENDING_NONE), (Bits)ending);
}

static ALWAYS_INLINE void turn_go_bankrupt(Lanes *match, TurnMode mode, Seat seat, Mask bankrupt)
{
    if (NOWHERE(bankrupt))
        return;
    REPORT(mode, bankrupt, true);
    REPORT(mode, freed, (uint8_t)match_holdings(match, seat));
    const Set freed = WHERE(bankrupt, match->owned[seat]);
    match->owned[seat] &= ~freed;
    match->unowned |= freed;
    note_owner(match, freed, NOBODY);
    match->in &= ~WHERE(bankrupt, set_of(seat));
    turn_end_match(match, (match->in & (match->in - 1)) == 0, ENDING_ELIMINATION);
}

/* Moves the seat's token, and settles the square and the lap. */
static ALWAYS_INLINE void turn_move(Lanes *match, TurnMode mode, Seat seat, Mask moves,
                                    Landing landing)
{
    REPORT(mode, from, match->square[seat]);
    REPORT(mode, square, landing.square);
    match->square[seat] = WHERE(moves, landing.square) | WHERE(NOT(moves), match->square[seat]);
    match->balance[seat] += WHERE(moves, landing.early_bonus);
    REPORT(mode, funds, match->balance[seat]);

    turn_pay_rent(match, mode, seat, landing.property, moves);
    turn_offer(match, mode, seat, landing.property, moves);

    const int32_t least = rules_have(mode.rules, ZERO_OUT) ? 1 : 0;
    const Mask bankrupt = moves & (match->balance[seat] < least);
    turn_go_bankrupt(match, mode, seat, bankrupt);
    match->balance[seat] += WHERE(moves & NOT(bankrupt), landing.bonus - landing.early_bonus);
    REPORT(mode, bonus, bankrupt ? landing.early_bonus : landing.bonus);
    REPORT(mode, balance, match->balance[seat]);
}

static ALWAYS_INLINE Mask turn_one_above_zero(const Lanes *match, TurnMode mode)
{
    Number above = EVERYWHERE(0);
    for (Seat seat = 0; seat < mode.seats; seat++)
        above += WHERE(match->balance[seat] > 0, 1);
    return above == 1;
}

/* `opens` holds where the match goes on and nobody is waiting. */
static ALWAYS_INLINE void turn_open_round(Lanes *match, Mask opens)
{
    match->waiting |= WHERE(opens, match->in);
    match->round += WHERE(opens, (Bits)1);
    shake_dice(match);
}

/* `moves` holds where the match goes on and the seat is the first of those waiting. */
static ALWAYS_INLINE void turn_play(Lanes *match, TurnMode mode, Seat seat, Mask moves,
                                    Landing landing)
{
    match->waiting &= ~WHERE(moves, set_of(seat));
    match->turn += WHERE(moves, (Bits)1);
    REPORT(mode, number, match->turn);
    REPORT(mode, round, match->round);
    REPORT(mode, die, (uint8_t)landing.die);
    turn_move(match, mode, seat, moves, landing);
    if (rules_have(mode.rules, ZERO_ENDS))
        turn_end_match(match, moves & turn_one_above_zero(match, mode), ENDING_LAST_ABOVE_ZERO);
    if (rules_have(mode.rules, LIMIT_TURNS))
        turn_end_match(match, match->turn == limit_of(match), ENDING_TIMEOUT);
}

/* Once nobody is waiting. */
static ALWAYS_INLINE void turn_close_round(Lanes *match, Rules rules)
{
    if (rules_have(rules, LIMIT_ROUNDS))
        turn_end_match(match, match->round == limit_of(match), ENDING_TIMEOUT);
}
