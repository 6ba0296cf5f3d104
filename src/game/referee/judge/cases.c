#include "game/referee/judge/settlement.h"

void cases_count(const Settlement *settlement, const Explanation *found)
{
    const Step *step = settlement->step;
    const Turn *turn = &found->turn;
    Findings *findings = &settlement->judge->findings;
    uint64_t *cases = findings->cases;
    cases[CASE_RENT] += step->received != 0;
    cases[CASE_FREED_SQUARE] += settlement->place->former != NOBODY && turn->action == TURN_BUY;
    if (turn->action != TURN_BUY && turn->action != TURN_DECLINE)
        return;
    const Player player = step->entry.player;
    const Term *demand =
        strategy_term(&settlement->judge->settings.lineup.strategies[player], CONDITION_DEMANDING);
    const Money left = turn->funds - step->price;
    const bool bound_to_buy = turn->action == TURN_BUY && !found->tossed;
    cases[CASE_PURCHASE]++;
    cases[CASE_EXACT_CHANGE] += bound_to_buy && left == 0;
    cases[CASE_EXACT_RESERVE] += bound_to_buy && left > 0 && left == turn->threshold;
    cases[CASE_RENT_AT_LIMIT] += demand && demand->value == step->rent;
    /* A square that another fault keeps off the market would count against the coin. */
    const Faults usual = settlement->judge->habits.usual & ~settlement->judge->habits.unlikely;
    const bool blocked =
        (settlement->place->former != NOBODY && faults_have(usual, FAULT_PROPERTIES_KEPT)) ||
        (step->game > 1 && faults_have(usual, FAULT_OWNERS_LEFT));
    if (!found->tossed || blocked || settlement->place->owner != NOBODY || step->price == 0)
        return;
    if (findings->draws.tosses[player]++ == 0)
        findings->draws.first_toss[player] = *step;
    findings->draws.heads[player] += found->payment == PAID_PRICE;
}
