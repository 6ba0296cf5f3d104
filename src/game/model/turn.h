/* The rules of a turn: the only copy. It is inline so that a caller that passes no `report`, or
 * constant `rules`, gets code without what it does not need. Private to game/. */
#pragma once

#include "base/macros.h"
#include "game/model/dice.h"
#include "game/model/match.h"

/* How one turn is played. A turn without a report has no script and no choice either. */
typedef struct {
    Rules rules;
    Choice choice;
    Turn *report;
} TurnMode;

#define REPORT(mode, field, value)                                                                 \
    ((mode).report ? (void)((mode).report->field = (value)) : (void)0)

static ALWAYS_INLINE const Strategy *turn_strategy(const Match *match, Seat seat)
{
    return &match->settings->lineup.strategies[match->players[seat]];
}

static ALWAYS_INLINE uint32_t turn_roll(Match *match, TurnMode mode, Seat seat)
{
    if (!mode.report || match->script.dice_count == 0)
        return dice_face(match->round_dice, seat);
    match->script.dice_count--;
    return *match->script.dice++;
}

static ALWAYS_INLINE bool turn_toss(Match *match, TurnMode mode, Seat seat)
{
    if (!mode.report || match->script.coin_count == 0)
        return dice_coin(match->keys, match->round, seat,
                         turn_strategy(match, seat)->policy.percent);
    match->script.coin_count--;
    return *match->script.coins++;
}

static ALWAYS_INLINE bool turn_strategy_buys(Match *match, TurnMode mode, Seat seat, int32_t square)
{
    const Strategy *strategy = turn_strategy(match, seat);
    const Purchase purchase =
        purchase_of(&match->prices, square, match->balance[seat], match->round);
    /* Without a report, a square that is ruled out brings no offer: see turn_has_offer(). */
    const bool ruled_out = mode.report && mode.report->threshold == NEVER;
    if (!ruled_out && policy_allows(&strategy->policy, purchase) &&
        (!strategy->policy.tosses || turn_toss(match, mode, seat)))
        return true;
    REPORT(mode, reason, REASON_ONE_REFUSED);
    REPORT(mode, condition, strategy_objection(strategy, &match->prices, purchase));
    return false;
}

static ALWAYS_INLINE bool turn_can_pay(const Match *match, int32_t square, int64_t funds)
{
    return funds >= match->prices.price[square];
}

static ALWAYS_INLINE void turn_offer(Match *match, TurnMode mode, Seat seat, int32_t square)
{
    const int32_t price = match->prices.price[square];
    REPORT(mode, action, TURN_CANNOT_AFFORD);
    if (!turn_can_pay(match, square, match->balance[seat]))
        return;
    const bool chosen = mode.choice != CHOICE_STRATEGY;
    REPORT(mode, action, TURN_DECLINE);
    REPORT(mode, reason, chosen ? REASON_CHOSEN : REASON_ALL_AGREED);
    REPORT(mode, threshold, strategy_threshold(turn_strategy(match, seat), &match->prices, square));
    if (chosen ? mode.choice == CHOICE_PASS : !turn_strategy_buys(match, mode, seat, square))
        return;
    match->balance[seat] -= price;
    match->owner[square] = seat;
    match->charge[square] = match->prices.rent[square];
    match->unowned &= ~(1U << square);
    REPORT(mode, action, TURN_BUY);
    REPORT(mode, amount, price);
}

/* Without a branch: on a free square, or the player's own, the charge is 0. */
static ALWAYS_INLINE int32_t turn_charge(const Match *match, Seat seat, int32_t square)
{
    return match->charge[square] & -(int32_t)(match->owner[square] != seat);
}

/* Returns what is left of the funds. */
static ALWAYS_INLINE int64_t turn_pay_rent(Match *match, TurnMode mode, Seat seat, int32_t square,
                                           int64_t funds)
{
    const Seat owner = match->owner[square];
    const int64_t charge = turn_charge(match, seat, square);
    const int64_t received = rules_have(mode.rules, RENT_CAPPED) ? MIN(charge, funds) : charge;
    match->balance[owner] += received;
    REPORT(mode, action, owner == seat ? TURN_OWN_SQUARE : TURN_PAY_RENT);
    if (mode.report && owner != seat && owner != NOBODY) {
        mode.report->owner = match->players[owner];
        mode.report->amount = (int32_t)charge;
        mode.report->received = (int32_t)received;
    }
    return funds - charge;
}

/* Whether to make an offer at all. With nothing to report, one that must fail can be left out,
 * and one test without branches finds nearly all of those. */
static ALWAYS_INLINE bool turn_has_offer(const Match *match, TurnMode mode, Seat seat,
                                         int32_t square)
{
    if (mode.report)
        return match->owner[square] == NOBODY;
    const uint32_t affordable = turn_can_pay(match, square, match->balance[seat]);
    return RARELY((match->unowned & match->wanted[seat]) >> square & affordable);
}

static ALWAYS_INLINE void turn_gather_wanted(Match *match)
{
    match->wanted_by_any = 0;
    for (uint32_t seats = match->in; seats; seats &= seats - 1)
        match->wanted_by_any |= match->wanted[__builtin_ctz(seats)];
}

static ALWAYS_INLINE void turn_go_bankrupt(Match *match, TurnMode mode, Seat seat)
{
    REPORT(mode, bankrupt, true);
    REPORT(mode, freed, (uint8_t)match_holdings(match, seat));
    for (int square = 0; square < SQUARES; square++) {
        const bool freed = match->owner[square] == seat;
        match->owner[square] = freed ? NOBODY : match->owner[square];
        match->charge[square] &= (int32_t)freed - 1;
        match->unowned |= (uint32_t)freed << square;
    }
    match->in &= ~(1U << seat);
    turn_gather_wanted(match);
    if ((match->in & (match->in - 1)) == 0)
        match->ending = ENDING_ELIMINATION;
}

/* Where a die takes a token, before the square is settled. */
typedef struct {
    int32_t square;
    int32_t bonus;       /* what the lap pays; 0 without a lap */
    int32_t early_bonus; /* the part of it that is paid before the square is settled */
    int64_t funds;
} Landing;

static ALWAYS_INLINE Landing turn_landing(const Match *match, Rules rules, Seat seat, uint32_t die)
{
    const int32_t reach = match->square[seat] + (int32_t)die;
    const int32_t lapped = -(int32_t)(reach >= SQUARES); /* a mask: a branch would guess badly */
    const int32_t bonus = (int32_t)match->settings->bonus & lapped;
    const int32_t early_bonus = rules_have(rules, BONUS_BEFORE) ? bonus : 0;
    return (Landing){reach - (SQUARES & lapped), bonus, early_bonus,
                     match->balance[seat] + early_bonus};
}

/* Moves the seat's token, and settles the square and the lap. */
static ALWAYS_INLINE void turn_move(Match *match, TurnMode mode, Seat seat, uint32_t die)
{
    const Landing landing = turn_landing(match, mode.rules, seat, die);
    const int32_t square = landing.square;
    REPORT(mode, from, match->square[seat]);
    REPORT(mode, square, square);
    match->square[seat] = square;
    REPORT(mode, bonus, landing.early_bonus);
    REPORT(mode, funds, landing.funds);

    match->balance[seat] = turn_pay_rent(match, mode, seat, square, landing.funds);
    if (turn_has_offer(match, mode, seat, square))
        turn_offer(match, mode, seat, square);

    if (RARELY(match->balance[seat] < (rules_have(mode.rules, ZERO_OUT) ? 1 : 0))) {
        turn_go_bankrupt(match, mode, seat);
    } else {
        match->balance[seat] += landing.bonus - landing.early_bonus;
        REPORT(mode, bonus, landing.bonus);
    }
    REPORT(mode, balance, match->balance[seat]);
}

static ALWAYS_INLINE bool turn_one_above_zero(const Match *match)
{
    int above = 0;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        above += match->balance[seat] > 0;
    return above == 1;
}

static ALWAYS_INLINE void turn_check_limit(Match *match, uint32_t count)
{
    if (RARELY(count == match->settings->limit) && match->ending == ENDING_NONE)
        match->ending = ENDING_TIMEOUT;
}

static ALWAYS_INLINE void turn_open_round(Match *match)
{
    match->waiting = match->in;
    match->round_dice = dice_of_round(match->keys, ++match->round);
}

/* The turn of `seat`, which must be the first of those waiting. */
static ALWAYS_INLINE void turn_play(Match *match, TurnMode mode, Seat seat)
{
    match->waiting &= ~(1U << seat);
    match->turn++;
    const uint32_t die = turn_roll(match, mode, seat);
    if (mode.report)
        *mode.report = (Turn){.number = match->turn,
                              .round = match->round,
                              .seat = seat,
                              .player = match->players[seat],
                              .owner = NOBODY,
                              .die = (uint8_t)die};
    turn_move(match, mode, seat, die);
    if (rules_have(mode.rules, ZERO_ENDS) && match->ending == ENDING_NONE &&
        turn_one_above_zero(match))
        match->ending = ENDING_LAST_ABOVE_ZERO;
    if (rules_have(mode.rules, LIMIT_TURNS))
        turn_check_limit(match, match->turn);
}

/* Once nobody is waiting. */
static ALWAYS_INLINE void turn_close_round(Match *match, Rules rules)
{
    if (rules_have(rules, LIMIT_ROUNDS))
        turn_check_limit(match, match->round);
}
