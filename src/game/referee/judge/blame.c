#include "game/referee/judge/blame.h"

#include <stdlib.h>

static Evidence evidence_of(const LoggedLanding *landing, Fault fault)
{
    const Judge *judge = landing->judge;
    const LoggedSquare *place = landing->place;
    Evidence evidence = {.earlier = landing->account->last, .other = place->owner};
    if (FAULTS[fault].about_income) {
        evidence.earlier = landing->account->payer;
    } else if (fault == FAULT_PROPERTIES_KEPT) {
        evidence.earlier = judge->ledger.accounts[place->former].last;
        evidence.other = place->former;
    } else if (fault == FAULT_WRONG_SQUARES_FREED) {
        evidence.earlier = judge->ledger.last_out;
    } else if (fault == FAULT_BALANCE_LEFT) {
        evidence.earlier = judge->before[landing->player].last;
    } else if (FAULTS[fault].kind != KIND_BONUS && place->owner < NOBODY) {
        evidence.earlier = place->sold;
    }
    return evidence;
}

/* For each amount that went into the turn, the fault of getting it wrong. */
static Faults amounts_in(const LoggedLanding *landing, Payment payment)
{
    return (landing->account->last.line == 0 ? fault_bit(FAULT_OPENING_BALANCE) : 0) |
           (landing->move.lap ? fault_bit(FAULT_BONUS_WRONG) : 0) |
           (landing->step->received != 0 ? fault_bit(FAULT_RECEIVED_WRONG) : 0) |
           (payment == PAID_RENT ? fault_bit(FAULT_RENT_WRONG) : 0) |
           (payment == PAID_PRICE ? fault_bit(FAULT_PRICE_WRONG) : 0);
}

Faults blame_suspects(const LoggedLanding *landing)
{
    const Step *step = landing->step;
    const TurnAction action = step->due.action;
    const bool fell = step->entry.balance < step->due.balance + step->due.amount;
    const bool offered =
        action == TURN_BUY || (action == TURN_DECLINE && step->due.condition == CONDITION_RANDOM);
    const Payment payment = action == TURN_PAY_RENT ? PAID_RENT
                            : offered && fell       ? PAID_PRICE
                                                    : PAID_NOTHING;
    return amounts_in(landing, payment) |
           (action == TURN_OWN_SQUARE && fell ? fault_bit(FAULT_RENT_OWN) : 0);
}

/* Of several suspects, the one whose amount is seldom right is to blame. */
Fault blame_unexplained(const LoggedLanding *landing)
{
    Judge *judge = landing->judge;
    const Faults all = blame_suspects(landing);
    const bool plain = landing->place->owner != UNKNOWN && landing->account->maybe_count == 0;
    for (Faults faults = plain ? all : 0; faults; faults &= faults - 1)
        judge->findings.faults[faults_first(faults)].suspected++;
    const Faults known = all & judge->habits.wrong_amounts;
    const Fault fault = all ? faults_first(known ? known : all) : FAULT_BALANCE_DRIFTS;
    const bool alone = (all & (all - 1)) == 0 && plain && !judge->ledger.unexplained;
    findings_add(&judge->findings, landing->step, fault, evidence_of(landing, fault),
                 known || alone ? judge_certainty(judge) : AMBIGUOUS);
    judge->ledger.unexplained |= !known;
    judge->findings.unexplained += !known;
    return known ? fault : FAULT_NONE;
}

/* Rounded amounts cannot show on which side of an exact limit a program was. */
static bool is_too_close(const LoggedLanding *landing, const Turn *turn, Fault fault)
{
    const Money tolerance = landing->judge->habits.tolerance;
    const Money left = turn->funds - landing->step->price;
    const bool about_buying = FAULTS[fault].kind == KIND_STRATEGY || fault == FAULT_NO_MONEY;
    return tolerance > 0 && about_buying &&
           (llabs(left) <= tolerance || llabs(left - turn->threshold) <= tolerance ||
            fault == FAULT_RENT_AT_LIMIT);
}

/* A fault on the square is shown with the funds that the player really had. Those that were due
 * would mix the turn's other faults into its arithmetic. */
static void blame(const LoggedLanding *landing, const TurnExplanation *found, Fault fault,
                  Certainty certainty)
{
    Step step = *landing->step;
    const bool on_square = FAULTS[fault].kind != KIND_BONUS && !FAULTS[fault].about_income &&
                           fault != FAULT_BALANCE_LEFT && fault != FAULT_OPENING_BALANCE;
    if (on_square && landing->judge->findings.faults[fault].likely == 0) {
        Premise premise = found->premise;
        premise.owner = landing->place->owner == UNKNOWN ? premise.owner : landing->place->owner;
        step.due = explain_play(landing, premise);
        step.received = premise.balance == step.before + step.received ? step.received : 0;
        step.before = premise.balance - step.received;
    }
    findings_add(&landing->judge->findings, &step, fault, evidence_of(landing, fault),
                 FAULTS[fault].unmistakable && certainty == LIKELY ? CERTAIN : certainty);
    landing->step->faults = step.faults;
}

static void name_faults(const LoggedLanding *landing, const TurnExplanation *found)
{
    Judge *judge = landing->judge;
    const Faults rare = found->faults & ~judge->habits.usual;
    const bool sure =
        (rare & (rare - 1)) == 0 && !found->ambiguous && (!judge->ledger.unexplained || rare == 0);
    for (Faults faults = found->faults; faults; faults &= faults - 1)
        if (!is_too_close(landing, &found->turn, faults_first(faults)))
            blame(landing, found, faults_first(faults), sure ? judge_certainty(judge) : AMBIGUOUS);
    for (Faults right = amounts_in(landing, found->payment); right; right &= right - 1)
        judge->findings.faults[faults_first(right)].cleared++;
}

/* Notes the edges of the rules that the turn has tested, and its coin. */
static void count_cases(const LoggedLanding *landing, const TurnExplanation *found)
{
    const Step *step = landing->step;
    const Turn *turn = &found->turn;
    Findings *findings = &landing->judge->findings;
    uint64_t *cases = findings->cases;
    Occasions *chances = &findings->chances[landing->judge->ledger.state_hidden];
    chances->laps += landing->move.lap;
    chances->rents += turn->action == TURN_PAY_RENT;
    chances->offers += turn->action == TURN_BUY || turn->action == TURN_DECLINE;
    cases[CASE_RENT] += step->received != 0;
    cases[CASE_FREED_SQUARE] += landing->place->former != NOBODY && turn->action == TURN_BUY;
    if (turn->action != TURN_BUY && turn->action != TURN_DECLINE)
        return;
    const Player player = step->entry.player;
    const Term *demand =
        strategy_term(&landing->judge->settings.lineup.strategies[player], CONDITION_DEMANDING);
    const Money left = turn->funds - step->price;
    const bool bound_to_buy = turn->action == TURN_BUY && !found->tossed;
    cases[CASE_PURCHASE]++;
    cases[CASE_EXACT_CHANGE] += bound_to_buy && left == 0;
    cases[CASE_EXACT_RESERVE] += bound_to_buy && left > 0 && left == turn->threshold;
    cases[CASE_RENT_AT_LIMIT] += demand && demand->value == step->rent;
    /* A square that another fault keeps off the market would count against the coin. */
    const Judge *judge = landing->judge;
    const bool blocked =
        (landing->place->former != NOBODY && is_usual(judge, FAULT_PROPERTIES_KEPT)) ||
        (step->game > 1 && keeps_owners(&judge->habits));
    /* With the owner in doubt, only a purchase would show the toss. And in a spoilt game, a square
     * that is wrongly taken for free would count as refused at every landing. */
    const bool free =
        landing->place->owner == NOBODY && !(judge->ledger.state_hidden && landing->place->tossed);
    const bool understood = free && !blocked && !found->ambiguous && !judge->ledger.unexplained;
    if (!found->tossed || !understood || !explain_purchase_shows(landing))
        return;
    landing->place->tossed = true;
    if (findings->draws.tosses[player]++ == 0)
        findings->draws.first_toss[player] = *step;
    findings->draws.heads[player] += found->payment == PAID_PRICE;
}

void blame_explained(const LoggedLanding *landing, const TurnExplanation *found)
{
    name_faults(landing, found);
    count_cases(landing, found);
}

void blame_owner(const LoggedLanding *landing, Fault fault)
{
    if (landing->place->owner != UNKNOWN)
        judge_blame(landing->judge, landing->step, fault, evidence_of(landing, fault));
}
