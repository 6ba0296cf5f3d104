/* The money of a turn: names what departs from the rules, and brings the ledger to what the log
 * says, whether that was right or not. */
#include <stdlib.h>

#include "game/referee/judge/settlement.h"

static void owe_perhaps(Account *account, Money amount)
{
    if (account->maybe_count < COUNT_OF(account->maybe))
        account->maybe[account->maybe_count++] = amount;
    else
        account->unsure = true;
}

/* Somebody may have been paid: the owner, or anyone if that is not known. An `amount` of 0 stands
 * for one that is not known either. */
static void pay_perhaps(const Settlement *settlement, Player owner, Money amount)
{
    for (Player player = 0; player < judge_players(settlement->judge); player++) {
        Account *account = &settlement->judge->ledger.accounts[player];
        if (player == settlement->step->entry.player || (owner < NOBODY && player != owner))
            continue;
        if (amount == 0)
            account->unsure = true;
        else
            owe_perhaps(account, amount);
    }
}

static Evidence evidence_of(const Settlement *settlement, Fault fault)
{
    const Judge *judge = settlement->judge;
    const Place *place = settlement->place;
    Evidence evidence = {.earlier = settlement->account->last, .other = place->owner};
    if (fault == FAULT_RENT_NOT_RECEIVED || fault == FAULT_LAST_RENT_NOT_RECEIVED ||
        fault == FAULT_RECEIVED_WRONG) {
        evidence.earlier = settlement->account->payer;
    } else if (fault == FAULT_PROPERTIES_KEPT) {
        evidence.earlier = judge->ledger.accounts[place->former].last;
        evidence.other = place->former;
    } else if (fault == FAULT_BALANCE_LEFT) {
        evidence.earlier = judge->before[settlement->step->entry.player].last;
    } else if (FAULTS[fault].kind != KIND_BONUS && place->owner < NOBODY) {
        evidence.earlier = place->sold;
    }
    return evidence;
}

/* An owner key overrules what the balances suggested. This is for what it shows about the time
 * before the turn. */
static void adopt_owner(const Settlement *settlement)
{
    const Entry *entry = &settlement->step->entry;
    Place *place = settlement->place;
    if (!entry_has(entry, KEY_OWNER) || entry->owner == place->owner ||
        entry->owner == entry->player)
        return;
    /* The line of a loser may come after its properties were freed. */
    if (place->owner == entry->player && entry->owner == NOBODY &&
        settlement->fate != FATE_PLAYS_AGAIN)
        return;
    const bool free = place->owner == NOBODY;
    const Fault fault = free && place->former == entry->owner ? FAULT_PROPERTIES_KEPT
                        : free && place->sold.line == 0 && settlement->step->game > 1
                            ? FAULT_OWNERS_LEFT
                            : FAULT_OWNER_WRONG;
    if (place->owner != UNKNOWN)
        judge_blame(settlement->judge, settlement->step, fault, evidence_of(settlement, fault));
    place->owner = entry->owner;
    place->stale = fault == FAULT_OWNERS_LEFT;
}

/* The set of amounts that went into a turn, each as the fault of getting it wrong. */
static Faults amounts_in(const Settlement *settlement, Payment payment)
{
    return (settlement->account->last.line == 0 ? fault_bit(FAULT_OPENING_BALANCE) : 0) |
           (settlement->move.lap ? fault_bit(FAULT_BONUS_WRONG) : 0) |
           (settlement->step->received != 0 ? fault_bit(FAULT_RECEIVED_WRONG) : 0) |
           (payment == PAID_RENT ? fault_bit(FAULT_RENT_WRONG) : 0) |
           (payment == PAID_PRICE ? fault_bit(FAULT_PRICE_WRONG) : 0);
}

/* The faults that could be behind a balance that is not the due one. */
static Faults suspects(const Settlement *settlement)
{
    const Step *step = settlement->step;
    const TurnAction action = step->due.action;
    const bool fell = step->entry.balance < step->due.balance + step->due.amount;
    const bool offered =
        action == TURN_BUY || (action == TURN_DECLINE && step->due.condition == CONDITION_RANDOM);
    const Payment payment = action == TURN_PAY_RENT ? PAID_RENT
                            : offered && fell       ? PAID_PRICE
                                                    : PAID_NOTHING;
    return amounts_in(settlement, payment) |
           (action == TURN_OWN_SQUARE && fell ? fault_bit(FAULT_RENT_OWN) : 0);
}

/* Of several suspects, the one whose amount is seldom right is to blame. Returns that fault if it
 * is known to be the program's, and else FAULT_NONE. */
static Fault blame_an_amount(const Settlement *settlement)
{
    Judge *judge = settlement->judge;
    const Faults all = suspects(settlement);
    const bool plain = settlement->place->owner != UNKNOWN && settlement->account->maybe_count == 0;
    for (Faults faults = plain ? all : 0; faults; faults &= faults - 1)
        judge->findings.faults[faults_first(faults)].suspected++;
    const Faults known = all & judge->habits.amounts;
    const Faults likely = known                       ? known
                          : all & judge->habits.usual ? all & judge->habits.usual
                                                      : all;
    const Fault fault = likely ? faults_first(likely) : FAULT_BALANCE_DRIFTS;
    const bool alone = (all & (all - 1)) == 0 && plain && !judge->ledger.muddled;
    findings_add(&judge->findings, settlement->step, fault, evidence_of(settlement, fault),
                 known || alone ? judge_trust(judge) : SIGHT_DOUBTFUL);
    judge->ledger.muddled |= !known;
    return known ? fault : FAULT_NONE;
}

static void settle_unexplained(const Settlement *settlement)
{
    Place *place = settlement->place;
    const Step *step = settlement->step;
    const Player player = step->entry.player;
    const Fault fault = settlement->account->unsure ? FAULT_NONE : blame_an_amount(settlement);
    /* A reading must not win by leaving the judge unsure. */
    settlement->judge->findings.weight +=
        settlement->account->unsure ? FAULTS[FAULT_BALANCE_DRIFTS].weight : 0;
    const bool hidden =
        (place->former != NOBODY &&
         faults_have(settlement->judge->habits.usual, FAULT_PROPERTIES_KEPT)) ||
        (place->stale && faults_have(settlement->judge->habits.usual, FAULT_OWNERS_LEFT));
    if (fault == FAULT_PRICE_WRONG) {
        place->owner = player;
        place->sold = step->entry;
    } else if (fault == FAULT_RENT_WRONG && !step->due.bankrupt && step->entry.balance >= 0) {
        pay_perhaps(settlement, place->owner,
                    step->due.balance + step->due.amount - step->entry.balance);
        pay_perhaps(settlement, place->owner, step->rent);
    } else if (place->owner != player && (place->owner != NOBODY || hidden)) {
        pay_perhaps(settlement, place->owner, 0);
    }
    if (place->owner == NOBODY)
        place->owner = UNKNOWN;
}

static void pay_owner(const Settlement *settlement, const Explanation *found)
{
    const Turn *turn = &found->turn;
    const Player owner = found->premise.owner;
    if (faults_have(found->faults, FAULT_PROPERTIES_KEPT))
        return;
    if (owner >= NOBODY || turn->action != TURN_PAY_RENT || settlement->place->stale) {
        const bool short_of_it = turn->bankrupt && turn->received != settlement->step->rent;
        if (owner != settlement->step->entry.player)
            pay_perhaps(settlement, owner, short_of_it ? turn->received : settlement->step->rent);
        return;
    }
    Account *account = &settlement->judge->ledger.accounts[owner];
    /* The rules do not say what a player who was already bankrupt can pay. */
    if (turn->funds < 0) {
        owe_perhaps(account, turn->received);
        return;
    }
    account->credit += turn->received;
    account->last_rent += turn->bankrupt ? turn->received : 0;
    account->payer = settlement->step->entry;
}

static void sell(const Settlement *settlement, const Explanation *found)
{
    Place *place = settlement->place;
    Findings *findings = &settlement->judge->findings;
    if (place->owner < NOBODY && place->owner != settlement->step->entry.player)
        pay_perhaps(settlement, place->owner, settlement->step->price);
    if (faults_have(found->faults, FAULT_RENT_IS_PRICE))
        return;
    findings->rebought += place->former != NOBODY;
    findings->bought_afresh += place->held;
    place->owner = settlement->step->entry.player;
    place->former = NOBODY;
    place->stale = place->held = false;
    place->sold = settlement->step->entry;
}

/* Rounded amounts cannot show on which side of an exact limit a program was. */
static bool is_too_close(const Settlement *settlement, const Turn *turn, Fault fault)
{
    const Money tolerance = settlement->judge->habits.tolerance;
    const Money left = turn->funds - settlement->step->price;
    const bool about_buying = FAULTS[fault].kind == KIND_STRATEGY || fault == FAULT_NO_MONEY;
    return tolerance > 0 && about_buying &&
           (llabs(left) <= tolerance || llabs(left - turn->threshold) <= tolerance ||
            fault == FAULT_RENT_AT_LIMIT);
}

/* A fault on the square is shown from the funds that the player really had, and not from those
 * that were due, so that its arithmetic does not carry the turn's other faults. */
static void blame(const Settlement *settlement, const Explanation *found, Fault fault, Trust trust)
{
    Step step = *settlement->step;
    const bool on_square = fault > FAULT_RECEIVED_WRONG && fault != FAULT_BALANCE_LEFT &&
                           fault != FAULT_OPENING_BALANCE;
    if (on_square && settlement->judge->findings.faults[fault].fair == 0) {
        Premise premise = found->premise;
        premise.owner =
            settlement->place->owner == UNKNOWN ? premise.owner : settlement->place->owner;
        step.due = explain_play(settlement->judge, &step, settlement->move.place, premise);
        step.received = premise.balance == step.before + step.received ? step.received : 0;
        step.before = premise.balance - step.received;
    }
    /* These show in numbers so exact that no other fault would hit on them by chance. */
    const bool telling = FAULTS[fault].wider == FAULT_PASSES || FAULTS[fault].wider == FAULT_BUYS ||
                         fault == FAULT_NO_MONEY;

    findings_add(&settlement->judge->findings, &step, fault, evidence_of(settlement, fault),
                 telling && trust == SIGHT_FAIR ? SIGHT_CLEAN : trust);
    settlement->step->faults = step.faults;
}

static void name_faults(const Settlement *settlement, const Explanation *found)
{
    Judge *judge = settlement->judge;
    const Faults rare = found->faults & ~judge->habits.usual;
    const bool sure =
        (rare & (rare - 1)) == 0 && !found->ambiguous && (!judge->ledger.muddled || rare == 0);
    for (Faults faults = found->faults; faults; faults &= faults - 1)
        if (!is_too_close(settlement, &found->turn, faults_first(faults)))
            blame(settlement, found, faults_first(faults),
                  sure ? judge_trust(judge) : SIGHT_DOUBTFUL);
    const Payment as = faults_have(found->faults, FAULT_RENT_IS_PRICE) ? PAID_RENT : found->payment;
    for (Faults right = amounts_in(settlement, as); right && rare == 0; right &= right - 1)
        judge->findings.faults[faults_first(right)].cleared++;
    judge->findings.stale_rents += faults_have(found->faults, FAULT_OWNERS_LEFT) &&
                                   found->payment == PAID_RENT && settlement->place->stale;
}

static void settle_explained(const Settlement *settlement, const Explanation *found)
{
    if (!settlement->account->unsure) {
        name_faults(settlement, found);
        cases_count(settlement, found);
    }
    if (found->payment == PAID_PRICE)
        sell(settlement, found);
    else if (found->payment == PAID_RENT)
        pay_owner(settlement, found);
    /* A square that costs nothing, or costs its rent, shows no sign of being bought. */
    const bool may_buy = found->tossed || found->turn.action == TURN_BUY;
    if (found->ambiguous || (found->tossed && settlement->step->price == 0) ||
        (may_buy && faults_have(found->faults, FAULT_RENT_UNOWNED)))
        settlement->place->owner = UNKNOWN;
}

/* What an owner key shows about the turn itself. */
static void check_buyer(const Settlement *settlement)
{
    const Entry *entry = &settlement->step->entry;
    Place *place = settlement->place;
    if (!entry_has(entry, KEY_OWNER) || settlement->fate != FATE_PLAYS_AGAIN ||
        entry->owner == place->owner)
        return;
    const bool left_over = place->owner == NOBODY && place->stale;
    const Fault fault = left_over ? FAULT_OWNERS_LEFT : FAULT_OWNER_WRONG;
    if (place->owner != UNKNOWN && !faults_have(settlement->step->faults, fault))
        judge_blame(settlement->judge, settlement->step, fault, evidence_of(settlement, fault));
    place->owner = entry->owner;
}

/* With no price or rent to go by, only a balance that stays as it was tells anything. */
static bool settle_blind(const Settlement *settlement)
{
    const Step *step = settlement->step;
    const Money change = step->entry.balance - step->before - step->received;
    if (settlement->account->unsure || (change != 0 && change != settlement->judge->settings.bonus))
        pay_perhaps(settlement, UNKNOWN, 0);
    return bankruptcy_is_due(settlement, step->entry.balance);
}

/* Returns whether the player is bankrupt; `*agreed` is whether the turn was just as due. */
static bool settle(const Settlement *settlement, bool *agreed)
{
    Judge *judge = settlement->judge;
    Step *step = settlement->step;
    Explanation found = explain_due(judge, step, settlement->move);
    step->due = found.turn;
    step->judged = !settlement->account->unsure && settlement->place->owner != UNKNOWN;
    const Player owner = settlement->place->owner;
    adopt_owner(settlement);
    *agreed = found.payment != PAID_OTHER && owner == settlement->place->owner &&
              owner != UNKNOWN && (found.turn.bankrupt || settlement->fate == FATE_PLAYS_AGAIN) &&
              explain_expected(judge, step, settlement->move) == 0;
    if (!*agreed)
        found = explain_search(judge, step, settlement->move, settlement->fate);
    /* Where an amount is known to be wrong, a rarer fault that happens to fit is a coincidence. */
    const Faults amounts = suspects(settlement) & judge->habits.amounts;
    const Faults alike = amounts | judge->habits.always | fault_bit(FAULT_RENT_IS_PRICE);
    if (found.faults && amounts && !(found.faults & alike))
        found.payment = PAID_OTHER;
    /* After a wrong move, the program's own idea of a lap stands. */
    if (settlement->move.lap_unclear && found.payment != PAID_OTHER &&
        found.premise.lap != settlement->move.lap)
        step->due = explain_play(judge, step, settlement->move.place,
                                 (Premise){step->before + step->received, found.premise.lap,
                                           .owner = owner, .coin = found.premise.coin});
    if (found.payment == PAID_OTHER)
        settle_unexplained(settlement);
    else
        settle_explained(settlement, &found);
    check_buyer(settlement);
    if (*agreed)
        return found.turn.bankrupt;
    const bool by_rent = found.payment == PAID_RENT && found.turn.action == TURN_PAY_RENT;
    const bool logged_bankrupt = bankruptcy_is_due(settlement, step->entry.balance);
    const bool certain =
        settlement->fate != FATE_PLAYS_AGAIN || (found.faults == 0 && owner != UNKNOWN);
    return logged_bankrupt || (by_rent && found.turn.bankrupt && certain);
}

bool money_check(Judge *judge, Step *step, Move move, Fate fate)
{
    Account *account = &judge->ledger.accounts[step->entry.player];
    const Settlement settlement = {
        judge, step,    move,
        fate,  account, move.place < 0 ? NULL : &judge->ledger.places[move.place]};
    step->before = account->balance;
    step->received = account->credit;
    judge->findings.cases[CASE_LAP] += move.lap;
    judge->findings.plain_laps += move.lap && !move.lap_unclear;
    judge->findings.cases[CASE_ZERO] += step->entry.balance == 0;
    bool agreed = false;
    const bool bankrupt =
        settlement.place ? settle(&settlement, &agreed) : settle_blind(&settlement);
    agreed &= bankruptcy_check(&settlement, bankrupt);
    *account =
        (Account){.last = step->entry, .square = account->square, .balance = step->entry.balance};
    return agreed;
}
