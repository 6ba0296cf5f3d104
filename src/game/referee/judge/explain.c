#include "game/referee/judge/explain.h"

#include <stdlib.h>

enum { USUAL_COST = 1, UNLIKELY_COST = 10, EXCEPTION_COST = 7, NO_COST_YET = 1000 };

typedef struct {
    Judge *judge;
    const Step *step;
    const Place *place;
    Move move;
    Fate fate;
    Faults expected;
    Explanation best;
} Search;

static bool near(const Judge *judge, Money one, Money other)
{
    return llabs(one - other) <= judge->habits.tolerance;
}

static Seat some_other_seat(const Judge *judge, Player player)
{
    return judge->ledger.seats[player] == 0 ? 1 : 0;
}

Turn explain_play(Judge *judge, const Step *step, int place, Premise premise)
{
    /* A wrong ring may have more squares than the engine's, and a wrong move may come from
     * anywhere. So the engine gets only this square, and a step onto it that laps or does not. */
    const int32_t square = place >= 0 && place < SQUARES ? place : 0;
    const int32_t from = premise.lap ? SQUARES - 1 : OUTSIDE;
    const uint8_t die = (uint8_t)(square + 1);
    Position *position = &judge->ledger.position;
    for (Seat seat = 0; seat < judge_players(judge); seat++) {
        PositionSeat *own = &position->seats[seat];
        const Account *account = &judge->ledger.accounts[own->player];
        own->balance = own->out ? 0 : account->balance + account->credit;
    }
    position->seats[position->next].square = from;
    position->seats[position->next].balance = premise.balance;
    if (premise.owner != NOBODY)
        position->owner[square] = premise.owner == UNKNOWN
                                      ? some_other_seat(judge, step->entry.player)
                                      : judge->ledger.seats[premise.owner];
    Match *match = &judge->match;
    match->prices.price[square] = step->price;
    match->prices.rent[square] = step->rent;
    match_set_position(match, position);
    position->owner[square] = NOBODY;
    match->script = (Script){&die, 1, &premise.coin, 1};
    const uint32_t bonus = judge->settings.bonus;
    judge->settings.bonus = (uint32_t)(bonus + premise.more_bonus);
    const Turn turn = match_turn(match, CHOICE_STRATEGY);
    judge->settings.bonus = bonus;
    match->script.dice = NULL;
    match->script.coins = NULL;
    return turn;
}

static Payment payment_due(const Turn *turn)
{
    return turn->action == TURN_BUY        ? PAID_PRICE
           : turn->action == TURN_PAY_RENT ? PAID_RENT
                                           : PAID_NOTHING;
}

static Explanation play(Judge *judge, const Step *step, Move move, Premise premise)
{
    Explanation played = {premise, .turn = explain_play(judge, step, move.place, premise)};
    played.tossed = judge->match.script.coin_count == 0;
    played.payment = payment_due(&played.turn);
    return played;
}

static Money with_bonus(const Judge *judge, Premise premise)
{
    return premise.balance + (premise.lap ? judge->settings.bonus + premise.more_bonus : 0);
}

Explanation explain_due(Judge *judge, const Step *step, Move move)
{
    const Player owner = move.place < 0 ? NOBODY : judge->ledger.places[move.place].owner;
    Premise premise = {step->before + step->received, move.lap, .owner = owner};
    premise.coin = entry_has(&step->entry, KEY_OWNER) && step->price == 0
                       ? step->entry.owner == step->entry.player
                       : step->entry.balance <= with_bonus(judge, premise) - step->price / 2 - 1;
    Explanation due = play(judge, step, move, premise);
    if (!near(judge, due.turn.balance, step->entry.balance))
        due.payment = PAID_OTHER;
    return due;
}

Faults explain_expected(const Judge *judge, const Step *step, Move move)
{
    const Faults at_a_lap = fault_bit(FAULT_BONUS_MISSING) | fault_bit(FAULT_BONUS_REPLACES) |
                            fault_bit(FAULT_BONUS_WRONG);
    const bool first = judge->ledger.accounts[step->entry.player].last.line == 0;
    return judge->habits.always & ((move.lap && !move.lap_unclear ? at_a_lap : 0) |
                                   (step->received ? fault_bit(FAULT_RENT_NOT_RECEIVED) : 0) |
                                   (first ? fault_bit(FAULT_OPENING_BALANCE) : 0));
}

static Fault fault_of_passing(const Step *step, const Turn *turn)
{
    const Money left = turn->funds - step->price;
    if (left == 0)
        return FAULT_EXACT_CHANGE;
    return left == turn->threshold ? FAULT_EXACT_RESERVE : FAULT_PASSES;
}

static Fault fault_of_buying(const Search *search, const Turn *turn)
{
    const Strategy *strategy = &search->judge->settings.lineup.strategies[turn->player];
    const bool at_limit = turn->condition == CONDITION_DEMANDING &&
                          strategy_term(strategy, CONDITION_DEMANDING)->value == search->step->rent;
    return at_limit ? FAULT_RENT_AT_LIMIT : FAULT_BUYS;
}

/* The fault of making this payment, where the engine made another. */
static Fault fault_of_payment(const Search *search, const Turn *turn, Payment payment)
{
    const bool price = payment == PAID_PRICE;
    switch (turn->action) {
    case TURN_BUY:
        return payment == PAID_RENT ? FAULT_RENT_UNOWNED : fault_of_passing(search->step, turn);
    case TURN_DECLINE: return price ? fault_of_buying(search, turn) : FAULT_RENT_UNOWNED;
    case TURN_CANNOT_AFFORD: return price ? FAULT_NO_MONEY : FAULT_RENT_UNOWNED;
    case TURN_OWN_SQUARE: return price ? FAULT_BUYS_OWNED : FAULT_RENT_OWN;
    case TURN_PAY_RENT: break;
    }
    if (!price)
        return FAULT_RENT_MISSING;
    /* A price paid on an owned square is a second sale, unless no buyer could have paid it. */
    const bool as_rent = faults_have(search->judge->habits.usual, FAULT_RENT_IS_PRICE) ||
                         (turn->funds < search->step->price &&
                          !faults_have(search->judge->habits.usual, FAULT_NO_MONEY));
    return as_rent ? FAULT_RENT_IS_PRICE : FAULT_BUYS_OWNED;
}

static int cost_of(const Search *search, Faults faults, Payment payment)
{
    const Habits *habits = &search->judge->habits;
    int cost = search->expected & ~faults ? EXCEPTION_COST : 0;
    for (; faults; faults &= faults - 1) {
        const Fault fault = faults_first(faults);
        const bool unlikely = faults_have(habits->unlikely, fault);
        if (unlikely && payment == PAID_NOTHING)
            cost += UNLIKELY_COST;
        else
            cost +=
                unlikely + (faults_have(habits->usual, fault) ? USUAL_COST : FAULTS[fault].weight);
    }
    return cost;
}

/* The owner key, where a line has it, must agree about who bought. */
static bool contradicts_owner(const Search *search, const Explanation *found)
{
    const Entry *entry = &search->step->entry;
    if (!entry_has(entry, KEY_OWNER) || search->fate != FATE_PLAYS_AGAIN)
        return false;
    const bool owns = found->payment == PAID_PRICE || found->premise.owner == entry->player;
    return owns != (entry->owner == entry->player);
}

/* Of an explanation that leaves the player with money. */
static int cost_of_leaving(Fate fate)
{
    return fate == FATE_GONE ? FAULTS[FAULT_PUT_OUT].weight : fate == FATE_PERHAPS_GONE ? 2 : 0;
}

static void consider(Search *search, Explanation found)
{
    const bool broke = found.turn.bankrupt || search->step->entry.balance <= 0;
    found.cost = cost_of(search, found.faults, found.payment) +
                 (broke ? 0 : cost_of_leaving(search->fate)) +
                 (contradicts_owner(search, &found) ? FAULTS[FAULT_OWNER_WRONG].weight : 0);
    Explanation *best = &search->best;
    if (found.cost == best->cost && (found.payment == PAID_PRICE) != (best->payment == PAID_PRICE))
        best->ambiguous = true;
    if (found.cost < best->cost)
        *best = found;
}

/* Programs differ in the balance that they leave a loser with, and it changes nothing. */
static bool is_a_losers_balance(const Search *search, const Turn *turn)
{
    const Money logged = search->step->entry.balance;
    const bool unchanged = near(search->judge, logged, turn->funds) && search->fate != FATE_UNCLEAR;
    return turn->bankrupt && search->fate != FATE_PLAYS_AGAIN &&
           (logged == 0 || logged == -MONEY_UNIT || unchanged ||
            near(search->judge, logged, turn->balance));
}

/* `forced` is the payment that the premise's faults stand for, or PAID_OTHER. */
static void try_premise(Search *search, Premise premise, Faults faults, Payment forced)
{
    const Step *step = search->step;
    const Money paid = with_bonus(search->judge, premise) - step->entry.balance;
    const Money amounts[] = {[PAID_NOTHING] = 0, [PAID_PRICE] = step->price, step->rent};
    for (Payment payment = 0; payment < PAID_OTHER; payment++) {
        const bool fits = near(search->judge, paid, amounts[payment]);
        const bool may_lose = payment == PAID_RENT && search->fate != FATE_PLAYS_AGAIN;
        if ((!fits && !may_lose) || (forced != PAID_OTHER && payment != forced))
            continue;
        premise.coin = payment == PAID_PRICE;
        Explanation found = play(search->judge, step, search->move, premise);
        found.faults = faults;
        if (!fits && !(found.payment == PAID_RENT && is_a_losers_balance(search, &found.turn)))
            continue;
        if (found.payment != payment)
            found.faults |= fault_bit(fault_of_payment(search, &found.turn, payment));
        found.payment = payment;
        consider(search, found);
    }
}

/* A square that should be free, but acts as if it were owned: it charges rent, or is not sold. */
static void try_hidden_owner(Search *search, Premise premise, Faults faults, Fault fault)
{
    premise.owner = UNKNOWN;
    try_premise(search, premise, faults | fault_bit(fault), PAID_RENT);
    premise.owner = search->step->entry.player;
    try_premise(search, premise, faults | fault_bit(fault), PAID_NOTHING);
}

static void try_owners(Search *search, Premise premise, Faults faults)
{
    const Place *place = search->place;
    premise.owner = place->owner;
    try_premise(search, premise, faults, PAID_OTHER);
    if (place->owner == UNKNOWN) {
        premise.owner = search->step->entry.player;
        try_premise(search, premise, faults, PAID_NOTHING);
        premise.owner = NOBODY;
        try_premise(search, premise, faults, PAID_PRICE);
    }
    /* Where owners outlast their game, such an owner is likelier than a loser of this one. */
    const bool left_over = place->used && search->judge->habits.charges_stale;
    if (place->owner == NOBODY && place->former != NOBODY && !left_over)
        try_hidden_owner(search, premise, faults, FAULT_PROPERTIES_KEPT);
    if (place->owner == NOBODY && (place->stale || left_over))
        try_hidden_owner(search, premise, faults, FAULT_OWNERS_LEFT);
}

static void try_laps(Search *search, Money balance, Faults faults)
{
    const Move move = search->move;
    const Habits *habits = &search->judge->habits;
    const Fault otherwise = move.lap ? FAULT_BONUS_MISSING : FAULT_BONUS_EXTRA;
    /* A bonus that is paid late is not paid to a loser. */
    const bool forfeited = move.lap && rules_have(habits->rules, BONUS_AFTER) &&
                           search->fate != FATE_PLAYS_AGAIN &&
                           (search->step->entry.balance <= 0 || search->fate == FATE_GONE);
    try_owners(search, (Premise){.balance = balance, .lap = move.lap}, faults);
    try_owners(search, (Premise){.balance = balance, .lap = !move.lap},
               faults | (move.lap_unclear || forfeited ? 0 : fault_bit(otherwise)));
    if (!move.lap && !move.lap_unclear)
        return;
    try_owners(search, (Premise){.lap = true}, faults | fault_bit(FAULT_BONUS_REPLACES));
    if (habits->lap_pays != 0) {
        const Money more = habits->lap_pays - search->judge->settings.bonus;
        try_owners(search, (Premise){.balance = balance, .lap = true, .more_bonus = more},
                   faults | fault_bit(FAULT_BONUS_WRONG));
    }
}

static void try_credits(Search *search, Money balance, Faults faults)
{
    const Account *account = &search->judge->ledger.accounts[search->step->entry.player];
    for (unsigned set = 0; set < 1U << account->maybe_count; set++) {
        Money base = balance;
        for (unsigned index = 0; index < account->maybe_count; index++)
            base += set >> index & 1 ? account->maybe[index] : 0;
        try_laps(search, base + account->credit, faults);
        if (account->credit != 0)
            try_laps(search, base, faults | fault_bit(FAULT_RENT_NOT_RECEIVED));
        if (account->last_rent != 0)
            try_laps(search, base + account->credit - account->last_rent,
                     faults | fault_bit(FAULT_LAST_RENT_NOT_RECEIVED));
    }
}

Explanation explain_search(Judge *judge, const Step *step, Move move, Fate fate)
{
    Search search = {judge,
                     step,
                     &judge->ledger.places[move.place],
                     move,
                     fate,
                     explain_expected(judge, step, move),
                     .best = {.payment = PAID_OTHER, .cost = NO_COST_YET}};
    const Player player = step->entry.player;
    const Account *before = &judge->before[player];
    try_credits(&search, step->before, 0);
    if (judge->ledger.accounts[player].last.line > 0)
        return search.best;
    if (judge->habits.opening != 0)
        try_credits(&search, judge->habits.opening, fault_bit(FAULT_OPENING_BALANCE));
    if (before->last.line > 0) {
        try_credits(&search, before->balance + before->credit, fault_bit(FAULT_BALANCE_LEFT));
        try_credits(&search, before->balance, fault_bit(FAULT_BALANCE_LEFT));
    }
    return search.best;
}
