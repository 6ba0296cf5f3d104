/* The money of a turn: names what departs from the rules, and brings the ledger to what the log
 * says, whether that was right or not. */
#include <stdlib.h>

#include "game/study/referee/deal.h"

static void owe_perhaps(Account *account, Money amount)
{
    if (account->maybe_count < COUNT_OF(account->maybe))
        account->maybe[account->maybe_count++] = amount;
    else
        account->unsure = true;
}

/* Somebody may have been paid: the owner, or anyone if that is not known. An `amount` of 0 stands
 * for one that is not known either. */
static void pay_perhaps(const Deal *deal, Player owner, Money amount)
{
    for (Player player = 0; player < judge_players(deal->judge); player++) {
        Account *account = &deal->judge->ledger.accounts[player];
        if (player == deal->step->entry.player || (owner < NOBODY && player != owner))
            continue;
        if (amount == 0)
            account->unsure = true;
        else
            owe_perhaps(account, amount);
    }
}

static Evidence evidence_of(const Deal *deal, Fault fault)
{
    const Judge *judge = deal->judge;
    const Place *place = deal->place;
    Evidence evidence = {.earlier = deal->account->last, .other = place->owner};
    if (fault == FAULT_RENT_NOT_RECEIVED || fault == FAULT_LAST_RENT_NOT_RECEIVED ||
        fault == FAULT_RECEIVED_WRONG) {
        evidence.earlier = deal->account->payer;
    } else if (fault == FAULT_PROPERTIES_KEPT) {
        evidence.earlier = judge->ledger.accounts[place->former].last;
        evidence.other = place->former;
    } else if (fault == FAULT_BALANCE_LEFT) {
        evidence.earlier = judge->before[deal->step->entry.player].last;
    } else if (FAULTS[fault].kind != KIND_BONUS && place->owner < NOBODY) {
        evidence.earlier = place->sold;
    }
    return evidence;
}

/* An owner key overrules what the balances suggested. This is for what it shows about the time
 * before the turn. */
static void adopt_owner(const Deal *deal)
{
    const Entry *entry = &deal->step->entry;
    Place *place = deal->place;
    if (!entry_has(entry, KEY_OWNER) || entry->owner == place->owner ||
        entry->owner == entry->player)
        return;
    /* The line of a loser may come after its properties were freed. */
    if (place->owner == entry->player && entry->owner == NOBODY && deal->fate != FATE_PLAYS_AGAIN)
        return;
    const bool free = place->owner == NOBODY;
    const Fault fault = free && place->former == entry->owner ? FAULT_PROPERTIES_KEPT
                        : free && place->sold.line == 0 && deal->step->game > 1 ? FAULT_OWNERS_LEFT
                                                                                : FAULT_OWNER_WRONG;
    if (place->owner != UNKNOWN)
        judge_blame(deal->judge, deal->step, fault, evidence_of(deal, fault));
    place->owner = entry->owner;
    place->stale = fault == FAULT_OWNERS_LEFT;
}

/* The set of amounts that went into a turn, each as the fault of getting it wrong. */
static Faults amounts_in(const Deal *deal, Payment payment)
{
    return (deal->account->last.line == 0 ? fault_bit(FAULT_OPENING_BALANCE) : 0) |
           (deal->move.lap ? fault_bit(FAULT_BONUS_WRONG) : 0) |
           (deal->step->received != 0 ? fault_bit(FAULT_RECEIVED_WRONG) : 0) |
           (payment == PAID_RENT ? fault_bit(FAULT_RENT_WRONG) : 0) |
           (payment == PAID_PRICE ? fault_bit(FAULT_PRICE_WRONG) : 0);
}

/* The faults that could be behind a balance that is not the due one. */
static Faults suspects(const Deal *deal)
{
    const Step *step = deal->step;
    const TurnAction action = step->due.action;
    const bool fell = step->entry.balance < step->due.balance + step->due.amount;
    const bool offered =
        action == TURN_BUY || (action == TURN_DECLINE && step->due.condition == CONDITION_RANDOM);
    const Payment payment = action == TURN_PAY_RENT ? PAID_RENT
                            : offered && fell       ? PAID_PRICE
                                                    : PAID_NOTHING;
    return amounts_in(deal, payment) |
           (action == TURN_OWN_SQUARE && fell ? fault_bit(FAULT_RENT_OWN) : 0);
}

/* Of several suspects, the one whose amount is seldom right is to blame. Returns that fault if it
 * is known to be the program's, and else FAULT_NONE. */
static Fault blame_an_amount(const Deal *deal)
{
    Judge *judge = deal->judge;
    const Faults all = suspects(deal);
    const bool plain = deal->place->owner != UNKNOWN && deal->account->maybe_count == 0;
    for (Faults faults = plain ? all : 0; faults; faults &= faults - 1)
        judge->findings.faults[faults_first(faults)].suspected++;
    const Faults known = all & judge->habits.amounts;
    const Faults likely = known                       ? known
                          : all & judge->habits.usual ? all & judge->habits.usual
                                                      : all;
    const Fault fault = likely ? faults_first(likely) : FAULT_BALANCE_DRIFTS;
    const bool alone = (all & (all - 1)) == 0 && plain && !judge->ledger.muddled;
    findings_add(&judge->findings, deal->step, fault, evidence_of(deal, fault),
                 known || alone ? judge_trust(judge) : SIGHT_DOUBTFUL);
    judge->ledger.muddled |= !known;
    return known ? fault : FAULT_NONE;
}

static void settle_unexplained(const Deal *deal)
{
    Place *place = deal->place;
    const Step *step = deal->step;
    const Player player = step->entry.player;
    const Fault fault = deal->account->unsure ? FAULT_NONE : blame_an_amount(deal);
    /* A reading must not win by leaving the judge unsure. */
    deal->judge->findings.weight += deal->account->unsure ? FAULTS[FAULT_BALANCE_DRIFTS].weight : 0;
    const bool hidden = (place->former != NOBODY &&
                         faults_have(deal->judge->habits.usual, FAULT_PROPERTIES_KEPT)) ||
                        (place->stale && faults_have(deal->judge->habits.usual, FAULT_OWNERS_LEFT));
    if (fault == FAULT_PRICE_WRONG) {
        place->owner = player;
        place->sold = step->entry;
    } else if (fault == FAULT_RENT_WRONG && !step->due.bankrupt && step->entry.balance >= 0) {
        pay_perhaps(deal, place->owner, step->due.balance + step->due.amount - step->entry.balance);
        pay_perhaps(deal, place->owner, step->rent);
    } else if (place->owner != player && (place->owner != NOBODY || hidden)) {
        pay_perhaps(deal, place->owner, 0);
    }
    if (place->owner == NOBODY)
        place->owner = UNKNOWN;
}

static void pay_owner(const Deal *deal, const Explanation *found)
{
    const Turn *turn = &found->turn;
    const Player owner = found->premise.owner;
    if (faults_have(found->faults, FAULT_PROPERTIES_KEPT))
        return;
    if (owner >= NOBODY || turn->action != TURN_PAY_RENT || deal->place->stale) {
        const bool short_of_it = turn->bankrupt && turn->received != deal->step->rent;
        if (owner != deal->step->entry.player)
            pay_perhaps(deal, owner, short_of_it ? turn->received : deal->step->rent);
        return;
    }
    Account *account = &deal->judge->ledger.accounts[owner];
    /* The rules do not say what a player who was already bankrupt can pay. */
    if (turn->funds < 0) {
        owe_perhaps(account, turn->received);
        return;
    }
    account->credit += turn->received;
    account->last_rent += turn->bankrupt ? turn->received : 0;
    account->payer = deal->step->entry;
}

static void sell(const Deal *deal, const Explanation *found)
{
    Place *place = deal->place;
    Findings *findings = &deal->judge->findings;
    if (place->owner < NOBODY && place->owner != deal->step->entry.player)
        pay_perhaps(deal, place->owner, deal->step->price);
    if (faults_have(found->faults, FAULT_RENT_IS_PRICE))
        return;
    findings->rebought += place->former != NOBODY;
    findings->bought_afresh += place->held;
    place->owner = deal->step->entry.player;
    place->former = NOBODY;
    place->stale = place->held = false;
    place->sold = deal->step->entry;
}

/* Rounded amounts cannot show on which side of an exact limit a program was. */
static bool is_too_close(const Deal *deal, const Turn *turn, Fault fault)
{
    const Money tolerance = deal->judge->habits.tolerance;
    const Money left = turn->funds - deal->step->price;
    const bool about_buying = FAULTS[fault].kind == KIND_STRATEGY || fault == FAULT_NO_MONEY;
    return tolerance > 0 && about_buying &&
           (llabs(left) <= tolerance || llabs(left - turn->threshold) <= tolerance ||
            fault == FAULT_RENT_AT_LIMIT);
}

/* A fault on the square is shown from the funds that the player really had, and not from those
 * that were due, so that its arithmetic does not carry the turn's other faults. */
static void blame(const Deal *deal, const Explanation *found, Fault fault, Trust trust)
{
    Step step = *deal->step;
    const bool on_square = fault > FAULT_RECEIVED_WRONG && fault != FAULT_BALANCE_LEFT &&
                           fault != FAULT_OPENING_BALANCE;
    if (on_square && deal->judge->findings.faults[fault].fair == 0) {
        Premise premise = found->premise;
        premise.owner = deal->place->owner == UNKNOWN ? premise.owner : deal->place->owner;
        step.due = explain_play(deal->judge, &step, deal->move.place, premise);
        step.received = premise.balance == step.before + step.received ? step.received : 0;
        step.before = premise.balance - step.received;
    }
    /* These show in numbers so exact that no other fault would hit on them by chance. */
    const bool telling = FAULTS[fault].wider == FAULT_PASSES || FAULTS[fault].wider == FAULT_BUYS ||
                         fault == FAULT_NO_MONEY;

    findings_add(&deal->judge->findings, &step, fault, evidence_of(deal, fault),
                 telling && trust == SIGHT_FAIR ? SIGHT_CLEAN : trust);
    deal->step->faults = step.faults;
}

static void name_faults(const Deal *deal, const Explanation *found)
{
    Judge *judge = deal->judge;
    const Faults rare = found->faults & ~judge->habits.usual;
    const bool sure =
        (rare & (rare - 1)) == 0 && !found->ambiguous && (!judge->ledger.muddled || rare == 0);
    for (Faults faults = found->faults; faults; faults &= faults - 1)
        if (!is_too_close(deal, &found->turn, faults_first(faults)))
            blame(deal, found, faults_first(faults), sure ? judge_trust(judge) : SIGHT_DOUBTFUL);
    const Payment as = faults_have(found->faults, FAULT_RENT_IS_PRICE) ? PAID_RENT : found->payment;
    for (Faults right = amounts_in(deal, as); right && rare == 0; right &= right - 1)
        judge->findings.faults[faults_first(right)].cleared++;
    judge->findings.stale_rents += faults_have(found->faults, FAULT_OWNERS_LEFT) &&
                                   found->payment == PAID_RENT && deal->place->stale;
}

static void settle_explained(const Deal *deal, const Explanation *found)
{
    if (!deal->account->unsure) {
        name_faults(deal, found);
        cases_count(deal, found);
    }
    if (found->payment == PAID_PRICE)
        sell(deal, found);
    else if (found->payment == PAID_RENT)
        pay_owner(deal, found);
    /* A square that costs nothing, or costs its rent, shows no sign of being bought. */
    const bool may_buy = found->tossed || found->turn.action == TURN_BUY;
    if (found->ambiguous || (found->tossed && deal->step->price == 0) ||
        (may_buy && faults_have(found->faults, FAULT_RENT_UNOWNED)))
        deal->place->owner = UNKNOWN;
}

/* What an owner key shows about the turn itself. */
static void check_buyer(const Deal *deal)
{
    const Entry *entry = &deal->step->entry;
    Place *place = deal->place;
    if (!entry_has(entry, KEY_OWNER) || deal->fate != FATE_PLAYS_AGAIN ||
        entry->owner == place->owner)
        return;
    const bool left_over = place->owner == NOBODY && place->stale;
    const Fault fault = left_over ? FAULT_OWNERS_LEFT : FAULT_OWNER_WRONG;
    if (place->owner != UNKNOWN && !faults_have(deal->step->faults, fault))
        judge_blame(deal->judge, deal->step, fault, evidence_of(deal, fault));
    place->owner = entry->owner;
}

/* With no price or rent to go by, only a balance that stays as it was tells anything. */
static bool settle_blind(const Deal *deal)
{
    const Step *step = deal->step;
    const Money change = step->entry.balance - step->before - step->received;
    if (deal->account->unsure || (change != 0 && change != deal->judge->settings.bonus))
        pay_perhaps(deal, UNKNOWN, 0);
    return bankruptcy_is_due(deal, step->entry.balance);
}

/* Returns whether the player is bankrupt; `*agreed` is whether the turn was just as due. */
static bool settle(const Deal *deal, bool *agreed)
{
    Judge *judge = deal->judge;
    Step *step = deal->step;
    Explanation found = explain_due(judge, step, deal->move);
    step->due = found.turn;
    step->judged = !deal->account->unsure && deal->place->owner != UNKNOWN;
    const Player owner = deal->place->owner;
    adopt_owner(deal);
    *agreed = found.payment != PAID_OTHER && owner == deal->place->owner && owner != UNKNOWN &&
              (found.turn.bankrupt || deal->fate == FATE_PLAYS_AGAIN) &&
              explain_expected(judge, step, deal->move) == 0;
    if (!*agreed)
        found = explain_search(judge, step, deal->move, deal->fate);
    /* Where an amount is known to be wrong, a rarer fault that happens to fit is a coincidence. */
    const Faults amounts = suspects(deal) & judge->habits.amounts;
    const Faults alike = amounts | judge->habits.always | fault_bit(FAULT_RENT_IS_PRICE);
    if (found.faults && amounts && !(found.faults & alike))
        found.payment = PAID_OTHER;
    /* After a wrong move, the program's own idea of a lap stands. */
    if (deal->move.lap_unclear && found.payment != PAID_OTHER &&
        found.premise.lap != deal->move.lap)
        step->due = explain_play(judge, step, deal->move.place,
                                 (Premise){step->before + step->received, found.premise.lap,
                                           .owner = owner, .coin = found.premise.coin});
    if (found.payment == PAID_OTHER)
        settle_unexplained(deal);
    else
        settle_explained(deal, &found);
    check_buyer(deal);
    if (*agreed)
        return found.turn.bankrupt;
    const bool by_rent = found.payment == PAID_RENT && found.turn.action == TURN_PAY_RENT;
    const bool logged_bankrupt = bankruptcy_is_due(deal, step->entry.balance);
    const bool certain = deal->fate != FATE_PLAYS_AGAIN || (found.faults == 0 && owner != UNKNOWN);
    return logged_bankrupt || (by_rent && found.turn.bankrupt && certain);
}

bool money_check(Judge *judge, Step *step, Move move, Fate fate)
{
    Account *account = &judge->ledger.accounts[step->entry.player];
    const Deal deal = {judge, step,    move,
                       fate,  account, move.place < 0 ? NULL : &judge->ledger.places[move.place]};
    step->before = account->balance;
    step->received = account->credit;
    judge->findings.cases[CASE_LAP] += move.lap;
    judge->findings.plain_laps += move.lap && !move.lap_unclear;
    judge->findings.cases[CASE_ZERO] += step->entry.balance == 0;
    bool agreed = false;
    const bool bankrupt = deal.place ? settle(&deal, &agreed) : settle_blind(&deal);
    agreed &= bankruptcy_check(&deal, bankrupt);
    *account =
        (Account){.last = step->entry, .square = account->square, .balance = step->entry.balance};
    return agreed;
}
