#include "game/model/next_offer.h"

#include "game/model/one_lane.h"
#include "game/model/turn.h"

static ALWAYS_INLINE bool can_come(const Match *match, OfferWatch watch)
{
    /* With two players left, no square is freed again. */
    const uint32_t others = match->in & (match->in - 1);
    return match->ending == ENDING_NONE && match->in & watch.seats &&
           match->round <= watch.last_round &&
           (match->unowned & watch.squares || others & (others - 1));
}

bool match_reach_offer(Match *restrict match, OfferWatch watch, Offer *offer)
{
    const Rules rules = match->settings->rules;
    while (can_come(match, watch)) {
        const bool opens_round = match->waiting == 0;
        const Seat seat = (Seat)__builtin_ctz(opens_round ? match->in : match->waiting);
        const uint32_t for_sale = match->unowned & watch.squares;
        if (watch.seats >> seat & 1 && for_sale) {
            const uint64_t dice =
                opens_round ? dice_of_round(match->keys, match->round + 1) : match->round_dice;
            const Landing landing = turn_landing(match, rules, seat, (Number)dice_face(dice, seat));
            const Money funds = match->balance[seat] + landing.early_bonus;
            if (RARELY(is_among(landing.property, for_sale) &&
                       turn_can_pay(landing.property, funds))) {
                *offer = (Offer){true, seat, landing.square, funds};
                return true;
            }
        }
        if (opens_round)
            turn_open_round(match, true);
        turn_play(match, silently(rules), seat, true, turn_roll(match, silently(rules), seat));
        if (match->waiting == 0)
            turn_close_round(match, rules);
    }
    return false;
}
