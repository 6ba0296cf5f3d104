/* Who goes out, and who should have. */
#include <stdlib.h>

#include "game/referee/judge/settlement.h"

bool bankruptcy_is_due(const Settlement *settlement, Money balance)
{
    const Premise stay = {.balance = balance, .owner = settlement->step->entry.player};
    return explain_play(settlement->judge, settlement->step, settlement->move.place, stay).bankrupt;
}

static void put_out(const Settlement *settlement)
{
    Ledger *ledger = &settlement->judge->ledger;
    const Player player = settlement->step->entry.player;
    ledger->position.seats[ledger->seats[player]].out = true;
    ledger->last_out = settlement->step->entry;
    ledger->last_out_turn = ledger->turns;
    settlement->judge->findings.cases[CASE_BANKRUPTCY]++;
    for (Place *place = ledger->places; place < ledger->places + MAX_PLACES; place++) {
        if (place->owner == player) {
            place->owner = NOBODY;
            place->former = player;
        }
    }
}

bool bankruptcy_check(const Settlement *settlement, bool bankrupt)
{
    const Money balance = settlement->step->entry.balance;
    const Money tolerance = settlement->judge->habits.tolerance;
    const bool too_close = tolerance > 0 && llabs(balance) <= tolerance;
    const bool plays_on = bankrupt && settlement->fate == FATE_PLAYS_AGAIN;
    const bool gone = !bankrupt && settlement->fate == FATE_GONE;
    const Evidence evidence = {.earlier = settlement->account->last};
    if (plays_on && !too_close && settlement->step->before >= 0)
        judge_blame(settlement->judge, settlement->step, FAULT_PLAYS_ON, evidence);
    if (gone && !too_close)
        findings_add(&settlement->judge->findings, settlement->step,
                     balance == 0 ? FAULT_OUT_AT_ZERO : FAULT_PUT_OUT, evidence,
                     balance == 0 ? SIGHT_CLEAN
                     : settlement->place && settlement->place->owner == UNKNOWN
                         ? SIGHT_DOUBTFUL
                         : judge_trust(settlement->judge));
    if (gone || (bankrupt && !plays_on))
        put_out(settlement);
    return !plays_on && !gone;
}
