#include "game/review/outlook.h"

typedef struct {
    bool out_soon, out;
    int64_t own_rent, rivals_rent, other_rent;
} Future;

/* Turn by turn, on the dice of the rollout of that number. */
static Future play_ahead(Match match, Choice choice, uint32_t rollout)
{
    const Turn offer = match_turn(&match, choice);
    match_fork_dice(&match, rollout);
    Future future = {0};
    while (match.ending == ENDING_NONE && !future.out) {
        const Turn turn = match_turn(&match, CHOICE_STRATEGY);
        if (turn.round > offer.round + OUTLOOK_ROUNDS)
            break;
        if (turn.action == TURN_PAY_RENT && turn.square == offer.square)
            *(turn.owner == offer.player ? &future.own_rent : &future.rivals_rent) += turn.received;
        else if (turn.action == TURN_PAY_RENT && turn.owner == offer.player)
            future.other_rent += turn.received;
        future.out = turn.bankrupt && turn.player == offer.player;
        future.out_soon = future.out && turn.round <= offer.round + SOON_ROUNDS;
    }
    return future;
}

bool outlook_of(const Match *match, uint32_t games, Workers workers, Outlook *outlook)
{
    const Offer offer = match_offer(match, match_next_die(match));
    *outlook = (Outlook){.price = (int32_t)match->prices.price[offer.square]};
    for (uint32_t rollout = 0; rollout < games && !workers_stopped(workers); rollout++) {
        const Future bought = play_ahead(*match, CHOICE_BUY, rollout);
        const Future passed = play_ahead(*match, CHOICE_PASS, rollout);
        paired_add(&outlook->out_soon, bought.out_soon, passed.out_soon);
        paired_add(&outlook->out_later, bought.out, passed.out);
        outlook->own_rent += (double)bought.own_rent;
        outlook->rivals_rent += (double)passed.rivals_rent;
        outlook->rent_elsewhere += (double)(passed.other_rent - bought.other_rent);
    }
    outlook->own_rent /= games;
    outlook->rivals_rent /= games;
    outlook->rent_elsewhere /= games;
    return !workers_stopped(workers);
}
