#include "game/referee/judge/money.h"

#include <stdlib.h>

#include "game/referee/judge/blame.h"

static void owe_perhaps(LoggedPlayer *account, Money amount)
{
    if (account->maybe_count < COUNT_OF(account->maybe))
        account->maybe[account->maybe_count++] = amount;
    else
        account->income_unknown = true;
}

/* Somebody may have been paid: the owner, or anyone if that is not known. An `amount` of 0 stands
 * for one that is not known either. */
static void pay_perhaps(const LoggedLanding *landing, Player owner, Money amount)
{
    for (Player player = 0; player < judge_players(landing->judge); player++) {
        LoggedPlayer *account = &landing->judge->ledger.accounts[player];
        if (player == landing->player || (owner < NOBODY && player != owner))
            continue;
        if (amount == 0)
            account->income_unknown = true;
        else
            owe_perhaps(account, amount);
    }
}

/* An owner key that names another player, or nobody, shows who owned the square before the turn.
 * It overrules what the balances suggested. */
static void adopt_owner(const LoggedLanding *landing)
{
    const Entry *entry = &landing->step->entry;
    LoggedSquare *place = landing->place;
    if (!entry_has(entry, KEY_OWNER) || entry->owner == place->owner ||
        entry->owner == entry->player)
        return;
    /* The line of a loser may come after its properties were freed. */
    if (place->owner == entry->player && entry->owner == NOBODY &&
        landing->after != PLAYER_PLAYS_AGAIN)
        return;
    const bool free = place->owner == NOBODY;
    const Fault fault = free && place->former == entry->owner ? FAULT_PROPERTIES_KEPT
                        : free && place->sold.line == 0 && landing->step->game > 1
                            ? FAULT_OWNERS_LEFT
                            : FAULT_OWNER_WRONG;
    blame_owner(landing, fault);
    place->owner = entry->owner;
    place->stale = fault == FAULT_OWNERS_LEFT;
}

static void settle_unexplained(const LoggedLanding *landing)
{
    LoggedSquare *place = landing->place;
    const Step *step = landing->step;
    const Player player = step->entry.player;
    const Fault fault = landing->account->income_unknown ? FAULT_NONE : blame_unexplained(landing);
    /* This counts against a reading too, or one that hides every income would fit best. */
    landing->judge->findings.misfit +=
        landing->account->income_unknown ? FAULTS[FAULT_BALANCE_DRIFTS].weight : 0;
    const bool hidden =
        (place->former != NOBODY && is_usual(landing->judge, FAULT_PROPERTIES_KEPT)) ||
        (place->stale && is_usual(landing->judge, FAULT_OWNERS_LEFT));
    if (fault == FAULT_PRICE_WRONG) {
        place->owner = player;
        place->sold = step->entry;
    } else if (fault == FAULT_RENT_WRONG && !step->due.bankrupt && step->entry.balance >= 0) {
        pay_perhaps(landing, place->owner,
                    step->due.balance + step->due.amount - step->entry.balance);
        pay_perhaps(landing, place->owner, step->rent);
    } else if (place->owner != player && (place->owner != NOBODY || hidden)) {
        pay_perhaps(landing, place->owner, 0);
    }
    if (place->owner == NOBODY)
        place->owner = UNKNOWN;
}

static void pay_owner(const LoggedLanding *landing, const TurnExplanation *found)
{
    const Turn *turn = &found->turn;
    const Player owner = found->premise.owner;
    if (owner >= NOBODY || turn->action != TURN_PAY_RENT || landing->place->stale) {
        const bool short_of_it = turn->bankrupt && turn->received != landing->step->rent;
        if (owner != landing->player)
            pay_perhaps(landing, owner, short_of_it ? turn->received : landing->step->rent);
        return;
    }
    LoggedPlayer *account = &landing->judge->ledger.accounts[owner];
    /* A rent that is capped at the funds of a player in debt is negative, or nothing. */
    if (turn->funds < 0 && rules_have(landing->judge->habits.rules, RENT_CAPPED)) {
        owe_perhaps(account, turn->funds);
        return;
    }
    account->credit += turn->received;
    account->last_rent += turn->bankrupt ? turn->received : 0;
    account->payer = landing->step->entry;
}

static void sell(const LoggedLanding *landing, const TurnExplanation *found)
{
    LoggedSquare *place = landing->place;
    Findings *findings = &landing->judge->findings;
    if (place->owner < NOBODY && place->owner != landing->player)
        pay_perhaps(landing, place->owner, landing->step->price);
    if (faults_have(found->faults, FAULT_RENT_IS_PRICE))
        return;
    findings->purchases += !landing->judge->ledger.state_hidden;
    findings->bought_afresh += place->left_owned;
    place->owner = landing->player;
    place->former = NOBODY;
    place->stale = place->left_owned = false;
    place->sold = landing->step->entry;
}

static void settle_explained(const LoggedLanding *landing, const TurnExplanation *found)
{
    LoggedSquare *place = landing->place;
    if (!landing->account->income_unknown)
        blame_explained(landing, found);
    if (place->owner < NOBODY && found->premise.owner == NOBODY)
        place->owner = NOBODY;
    const bool unconfirmed = found->payment == PAID_NOTHING && place->owner != NOBODY;
    place->outlived &= unconfirmed;
    place->forfeit &= unconfirmed;
    if (found->payment == PAID_PRICE)
        sell(landing, found);
    else if (found->payment == PAID_RENT)
        pay_owner(landing, found);
    /* A square that costs nothing, or costs its rent, shows no sign of being bought. */
    const bool may_buy = found->tossed || found->turn.action == TURN_BUY;
    if (found->ambiguous || (found->tossed && !explain_purchase_shows(landing)) ||
        (may_buy && faults_have(found->faults, FAULT_RENT_UNOWNED)))
        place->owner = UNKNOWN;
}

/* An owner key also shows whether the player bought the square in this turn. */
static void check_buyer(const LoggedLanding *landing)
{
    const Entry *entry = &landing->step->entry;
    LoggedSquare *place = landing->place;
    if (!entry_has(entry, KEY_OWNER) || landing->after != PLAYER_PLAYS_AGAIN ||
        entry->owner == place->owner)
        return;
    const bool left_over =
        place->owner == NOBODY && place->stale && !landing->judge->habits.clears_owners;
    const Fault fault = left_over ? FAULT_OWNERS_LEFT : FAULT_OWNER_WRONG;
    if (!faults_have(landing->step->faults, fault))
        blame_owner(landing, fault);
    place->owner = entry->owner;
}

/* Whether the engine would put out a player who is left with this balance. */
static bool bankruptcy_is_due(const LoggedLanding *landing, Money balance)
{
    const Premise stay = {.balance = balance, .owner = landing->player};
    return explain_play(landing, stay).bankrupt;
}

static void put_out(const LoggedLanding *landing)
{
    Ledger *ledger = &landing->judge->ledger;
    const Player player = landing->player;
    ledger->position.seats[ledger->seats[player]].out = true;
    ledger->last_out = landing->step->entry;
    ledger->last_out_turn = ledger->turns;
    landing->judge->findings.cases[CASE_BANKRUPTCY]++;
    for (LoggedSquare *place = ledger->places; place < ledger->places + MAX_PLACES; place++) {
        if (place->owner == player) {
            place->owner = NOBODY;
            place->former = player;
        }
        place->outlived = place->owner < NOBODY;
    }
}

/* A program that lets a bankrupt player play on may have freed its squares all the same. */
static void forfeit_squares(const LoggedLanding *landing)
{
    Ledger *ledger = &landing->judge->ledger;
    for (LoggedSquare *place = ledger->places; place < ledger->places + MAX_PLACES; place++)
        place->forfeit |= place->owner == landing->player;
}

/* The last round cannot show it, so there a player who has played on in debt still does. */
static bool stays_in(const LoggedLanding *landing)
{
    const Judge *judge = landing->judge;
    return landing->after == PLAYER_PLAYS_AGAIN ||
           (landing->account->balance < 0 && judge->ledger.rounds >= judge->settings.limit);
}

/* Puts the player out if the log does. True if the log agrees with `bankrupt`. */
static bool check_bankruptcy(const LoggedLanding *landing, bool bankrupt)
{
    const Money balance = landing->step->entry.balance;
    const Money tolerance = landing->judge->habits.tolerance;
    const bool too_close = tolerance > 0 && llabs(balance) <= tolerance;
    const bool plays_on = bankrupt && stays_in(landing);
    const bool gone = !bankrupt && landing->after == PLAYER_GONE;
    const Evidence evidence = {.earlier = landing->account->last};
    landing->judge->findings.cases[CASE_BANKRUPTCY] += plays_on;
    if (plays_on && !too_close && landing->account->balance >= 0)
        judge_blame(landing->judge, landing->step, FAULT_PLAYS_ON, evidence);
    /* At 0 under every reading, or the one that forfeits most would fit best. */
    if (balance == 0 ? is_usual(landing->judge, FAULT_PLAYS_ON) : plays_on)
        forfeit_squares(landing);
    if (gone && !too_close && balance == 0)
        judge_blame(landing->judge, landing->step, FAULT_OUT_AT_ZERO, evidence);
    else if (gone && !too_close)
        findings_add(&landing->judge->findings, landing->step, FAULT_PUT_OUT, evidence,
                     judge_certainty(landing->judge));
    if (gone || (bankrupt && !plays_on))
        put_out(landing);
    return !plays_on && !gone;
}

/* With no price or rent to go by, only a balance that stays as it was tells anything. */
static bool settle_without_prices(const LoggedLanding *landing)
{
    const Step *step = landing->step;
    const Money change = step->entry.balance - step->before - step->received;
    if (landing->account->income_unknown ||
        (change != 0 && change != landing->judge->settings.bonus))
        pay_perhaps(landing, UNKNOWN, 0);
    /* A loser may be left with 0 under any reading. */
    const bool left = landing->after != PLAYER_PLAYS_AGAIN && landing->after != PLAYER_UNCLEAR;
    return bankruptcy_is_due(landing, step->entry.balance == 0 && left ? -1 : step->entry.balance);
}

/* Where the print is early, only the turns that follow show who went out. */
static bool settle_unseen(const LoggedLanding *landing)
{
    const bool gone = landing->after == PLAYER_GONE || landing->after == PLAYER_PERHAPS_GONE;
    return bankruptcy_is_due(landing, gone && order_count_in(landing->judge) > 1 ? -1 : 1);
}

/* For a program that charges the rent of a square as the player leaves it. */
static void pay_on_leaving(const LoggedLanding *landing)
{
    LoggedPlayer *account = landing->account;
    Ledger *ledger = &landing->judge->ledger;
    const LoggedSquare *left = account->place < 0 ? NULL : &ledger->places[account->place];
    if (!left || left->owner == landing->player ||
        (left->owner == NOBODY && left->former == NOBODY && !left->stale))
        return;
    if (left->owner >= NOBODY) {
        owe_perhaps(account, -left->rent);
        pay_perhaps(landing, UNKNOWN, left->rent);
        return;
    }
    judge_blame(landing->judge, landing->step, FAULT_RENT_OF_SQUARE_LEFT,
                (Evidence){.earlier = account->last, .other = left->owner});
    landing->step->before -= left->rent;
    if (landing->step->before + landing->step->received > 0)
        ledger->accounts[left->owner].credit += left->rent;
    else
        pay_perhaps(landing, left->owner, 0);
}

/* For a program that pays the bonus in every round. The first may end before it is paid. */
static void expect_bonus(LoggedLanding *landing)
{
    const bool first = landing->account->last.line == 0;
    if (!first && !landing->move.lap)
        judge_blame(landing->judge, landing->step, FAULT_BONUS_EACH_ROUND,
                    (Evidence){.earlier = landing->account->last});
    landing->move.lap = !first;
    landing->move.lap_unclear = first;
}

/* Returns whether the player is bankrupt; `*agreed` is whether the turn was just as due. */
static bool settle(const LoggedLanding *landing, bool *agreed)
{
    Judge *judge = landing->judge;
    Step *step = landing->step;
    TurnExplanation found = explain_due(landing);
    step->due = found.turn;
    step->judged = !landing->account->income_unknown && landing->place->owner != UNKNOWN;
    const Player owner = landing->place->owner;
    adopt_owner(landing);
    *agreed = found.payment != PAID_OTHER && owner == landing->place->owner && owner != UNKNOWN &&
              (found.turn.bankrupt || landing->after == PLAYER_PLAYS_AGAIN) &&
              !landing->move.lap_unclear && explain_expected(landing) == 0 &&
              landing->account->maybe_count == 0;
    if (!*agreed)
        found = explain_search(landing);
    /* Where an amount is known to be wrong, a rarer fault that happens to fit is a coincidence. */
    const Faults amounts = blame_suspects(landing) & judge->habits.wrong_amounts;
    const Faults alike = amounts | judge->habits.always | fault_bit(FAULT_RENT_IS_PRICE) |
                         fault_bit(FAULT_BALANCE_LEFT);
    if (found.faults && amounts && !(found.faults & alike))
        found.payment = PAID_OTHER;
    /* After a wrong move, the program's own idea of a lap stands. */
    if (landing->move.lap_unclear && found.payment != PAID_OTHER &&
        found.premise.lap != landing->move.lap)
        step->due =
            explain_play(landing, (Premise){step->before + step->received, found.premise.lap,
                                            .owner = owner, .coin = found.premise.coin});
    if (found.payment == PAID_OTHER)
        settle_unexplained(landing);
    else
        settle_explained(landing, &found);
    check_buyer(landing);
    if (*agreed)
        return found.turn.bankrupt;
    const bool by_rent = found.payment == PAID_RENT && found.turn.action == TURN_PAY_RENT;
    const bool logged_bankrupt = bankruptcy_is_due(landing, step->entry.balance);
    const bool certain =
        landing->after != PLAYER_PLAYS_AGAIN || (found.faults == 0 && owner != UNKNOWN);
    return logged_bankrupt || (by_rent && found.turn.bankrupt && certain);
}

bool money_check(Judge *judge, Step *step, LoggedMove move, AfterTurn after)
{
    LoggedPlayer *account = &judge->ledger.accounts[step->entry.player];
    LoggedLanding landing = {judge,
                             step,
                             step->entry.player,
                             move,
                             after,
                             account,
                             .place = move.place < 0 ? NULL : &judge->ledger.places[move.place]};
    step->before = account->balance;
    step->received = account->credit;
    judge->findings.cases[CASE_LAP] += move.lap;
    judge->findings.plain_laps += move.lap && !move.lap_unclear;
    judge->findings.negative_balances += step->entry.balance < 0;
    judge->findings.cases[CASE_ZERO] += step->entry.balance == 0;
    if (is_assumed(judge, FAULT_BONUS_EACH_ROUND))
        expect_bonus(&landing);
    if (is_assumed(judge, FAULT_RENT_OF_SQUARE_LEFT))
        pay_on_leaving(&landing);
    bool agreed = false;
    if (judge_sees_money(judge)) {
        const bool bankrupt =
            landing.place ? settle(&landing, &agreed) : settle_without_prices(&landing);
        agreed &= check_bankruptcy(&landing, bankrupt);
    } else if (settle_unseen(&landing)) {
        judge->findings.draws.unseen_rolls += judge->habits.early_print == FAULT_PRINT_BEFORE_MOVE;
        put_out(&landing);
    }
    *account = (LoggedPlayer){.last = step->entry,
                              .square = account->square,
                              .place = move.place,
                              .balance = step->entry.balance};
    return agreed;
}

/* Whether this roll could bankrupt the player. If so, `*turn` is the engine's, and has the owner.
 */
static bool roll_ruins(LoggedLanding *landing, int32_t die, Turn *turn)
{
    Judge *judge = landing->judge;
    const LoggedPlayer *account = landing->account;
    const int32_t length = judge->habits.lap_length;
    const int32_t reached = MAX(account->square - judge->habits.first_square + die, 0);
    const LoggedSquare *place = &judge->ledger.places[reached % length];
    const bool unpriced = judge->findings.without_prices > 0;
    *turn = (Turn){.owner = unpriced ? UNKNOWN : NOBODY};
    /* Where nobody has landed yet, a price may leave exactly 0. */
    if (unpriced || place->price + place->rent == 0)
        return unpriced || landing->after == PLAYER_GONE;
    landing->step->price = place->price;
    landing->step->rent = place->rent;
    *turn = explain_play(landing, (Premise){account->balance + account->credit, reached >= length,
                                            .owner = place->owner, .coin = true});
    turn->owner = place->owner;
    /* With no line for the turn, nothing has shown whether a balance of 0 is out. */
    return turn->bankrupt || turn->balance == 0;
}

bool money_can_ruin(Judge *judge, Player player, AfterTurn after)
{
    Step step = {.entry.player = player};
    LoggedLanding landing = {judge, &step, player, .after = after,
                             .account = &judge->ledger.accounts[player]};
    Turn turn;
    for (int32_t die = 1; die <= FACES; die++)
        if (roll_ruins(&landing, die, &turn))
            return true;
    return false;
}

void money_ruin(Judge *judge, const Entry *entry)
{
    Step step = {.entry = *entry};
    LoggedLanding landing = {judge, &step, entry->player, .after = PLAYER_GONE,
                             .account = &judge->ledger.accounts[entry->player]};
    for (int32_t die = 1; die <= FACES; die++) {
        Turn turn;
        if (roll_ruins(&landing, die, &turn) && turn.owner != NOBODY)
            pay_perhaps(&landing, turn.owner, turn.received);
    }
    judge->ledger.state_hidden = true;
    judge->findings.draws.unseen_rolls++;
    (void)bankruptcy_is_due(&landing, -1);
    put_out(&landing);
}
