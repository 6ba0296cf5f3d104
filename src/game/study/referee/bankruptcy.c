/* Who goes out, and who should have. */
#include <stdlib.h>

#include "game/study/referee/deal.h"

bool bankruptcy_is_due(const Deal *deal, Money balance)
{
    const Premise stay = {.balance = balance, .owner = deal->step->entry.player};
    return explain_play(deal->judge, deal->step, deal->move.place, stay).bankrupt;
}

static void put_out(const Deal *deal)
{
    Ledger *ledger = &deal->judge->ledger;
    const Player player = deal->step->entry.player;
    ledger->position.seats[ledger->seats[player]].out = true;
    ledger->last_out = deal->step->entry;
    ledger->last_out_turn = ledger->turns;
    deal->judge->findings.cases[CASE_BANKRUPTCY]++;
    for (Place *place = ledger->places; place < ledger->places + MAX_PLACES; place++) {
        if (place->owner == player) {
            place->owner = NOBODY;
            place->former = player;
        }
    }
}

bool bankruptcy_check(const Deal *deal, bool bankrupt)
{
    const Money balance = deal->step->entry.balance;
    const Money tolerance = deal->judge->habits.tolerance;
    const bool too_close = tolerance > 0 && llabs(balance) <= tolerance;
    const bool plays_on = bankrupt && deal->fate == FATE_PLAYS_AGAIN;
    const bool gone = !bankrupt && deal->fate == FATE_GONE;
    const Evidence evidence = {.earlier = deal->account->last};
    if (plays_on && !too_close && deal->step->before >= 0)
        judge_blame(deal->judge, deal->step, FAULT_PLAYS_ON, evidence);
    if (gone && !too_close)
        findings_add(&deal->judge->findings, deal->step,
                     balance == 0 ? FAULT_OUT_AT_ZERO : FAULT_PUT_OUT, evidence,
                     balance == 0                                   ? SIGHT_CLEAN
                     : deal->place && deal->place->owner == UNKNOWN ? SIGHT_DOUBTFUL
                                                                    : judge_trust(deal->judge));
    if (gone || (bankrupt && !plays_on))
        put_out(deal);
    return !plays_on && !gone;
}
