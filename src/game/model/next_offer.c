#include "game/model/next_offer.h"

#include "game/model/one_lane.h"
#include "game/model/play_out.h"
#include "game/model/turn.h"

static ALWAYS_INLINE bool can_come(const Match *match, OfferWatch watch)
{
    /* With two players left, no square is freed again. */
    const uint32_t others = match->in & (match->in - 1);
    return match->ending == ENDING_NONE && match->in & watch.seats &&
           match->round <= watch.last_round &&
           (match->unowned & watch.squares || others & (others - 1));
}

/* Whether the seat's turn, which is next, would bring an offer to stop at. */
static ALWAYS_INLINE bool brings_offer(const Match *match, Rules rules, Seat seat, uint32_t squares,
                                       Offer *offer)
{
    const uint64_t dice =
        match->waiting == 0 ? dice_of_round(match->keys, match->round + 1) : match->round_dice;
    const Landing landing = turn_landing(match, rules, seat, (Number)dice_face(dice, seat));
    const Money funds = match->balance[seat] + landing.early_bonus;
    const bool for_sale = is_among(landing.property, match->unowned & squares);
    const bool can_pay = turn_can_pay(landing.property, funds);
    if (!RARELY(for_sale & can_pay))
        return false;
    *offer = (Offer){true, seat, landing.square, funds};
    return true;
}

/* A round is unrolled, so that each seat gets code of its own, with its own branches. */
static ALWAYS_INLINE bool reach_under(Match *restrict match, Rules rules, OfferWatch watch,
                                      Offer *offer)
{
    while (can_come(match, watch)) {
        const uint32_t movers = match->waiting ? match->waiting : match->in;
#pragma GCC unroll 6
        for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
            if (!(movers >> seat & 1))
                continue;
            if (watch.seats >> seat & 1 && match->round <= watch.last_round &&
                brings_offer(match, rules, seat, watch.squares, offer))
                return true;
            if (match->waiting == 0)
                turn_open_round(match, true);
            turn_play(match, silently(rules), seat, true, turn_roll(match, silently(rules), seat));
            if (RARELY(match->ending != ENDING_NONE))
                return false;
        }
        turn_close_round(match, rules);
    }
    return false;
}

bool match_reach_offer(Match *restrict match, OfferWatch watch, Offer *offer)
{
    const Rules rules = match->settings->rules;
    return plays_by_default(rules) ? reach_under(match, DEFAULT_RULES, watch, offer)
                                   : reach_under(match, rules, watch, offer);
}

void match_answer_offer(Match *restrict match, Choice choice)
{
    TurnMode mode = silently(match->settings->rules);
    mode.choice = choice;
    if (match->waiting == 0)
        turn_open_round(match, true);
    const Seat seat = (Seat)__builtin_ctz(match->waiting);
    /* A silent turn skips the offer of a square that the strategy never buys. */
    const uint32_t wanted = match->wanted[seat];
    match->wanted[seat] = ALL_SQUARES;
    turn_play(match, mode, seat, true, turn_roll(match, mode, seat));
    match->wanted[seat] = wanted;
    if (match->waiting == 0)
        turn_close_round(match, mode.rules);
}
