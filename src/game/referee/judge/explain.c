#include "game/referee/judge/explain.h"

#include <stdlib.h>

enum {
    USUAL_COST = 1,
    LEAVING_COST = 2,
    UNLIKELY_COST = 10,
    EXCEPTION_COST = 7,
    NO_COST_YET = 1000
};

typedef struct {
    const LoggedLanding *landing;
    Faults expected;
    TurnExplanation best;
} ExplanationSearch;

static bool near(const Judge *judge, Money one, Money other)
{
    return llabs(one - other) <= judge->habits.tolerance;
}

Turn explain_play(const LoggedLanding *landing, Premise premise)
{
    Judge *judge = landing->judge;
    /* A wrong ring may have more squares than the engine's, and a wrong move may come from
     * anywhere. So the engine gets only this square, and a step onto it that laps or does not. */
    const int32_t square =
        landing->place && landing->move.place < SQUARES ? landing->move.place : 0;
    const int32_t from = premise.lap ? SQUARES - 1 : OUTSIDE;
    const uint8_t die = (uint8_t)(square + 1);
    Position *position = &judge->ledger.position;
    for (Seat seat = 0; seat < judge_players(judge); seat++) {
        PositionSeat *own = &position->seats[seat];
        const LoggedPlayer *account = &judge->ledger.accounts[own->player];
        own->balance = own->out ? 0 : account->balance + account->credit;
    }
    position->seats[position->next].square = from;
    position->seats[position->next].balance = premise.balance;
    const Seat another = judge->ledger.seats[landing->player] == 0 ? 1 : 0;
    if (premise.owner != NOBODY && is_assumed(judge, FAULT_RENT_OF_SQUARE_LEFT))
        premise.owner = landing->player;
    if (premise.owner != NOBODY)
        position->owner[square] =
            premise.owner == UNKNOWN ? another : judge->ledger.seats[premise.owner];
    Match *match = &judge->match;
    match->prices.price[square] = landing->step->price;
    match->prices.rent[square] = landing->step->rent;
    match_set_position(match, position);
    position->owner[square] = NOBODY;
    match->draws = (GivenDraws){&die, 1, &premise.coin, 1};
    const uint32_t bonus = judge->settings.bonus;
    judge->settings.bonus = (uint32_t)(bonus + premise.more_bonus);
    const Turn turn = match_turn(match, CHOICE_STRATEGY);
    judge->settings.bonus = bonus;
    match->draws.dice = NULL;
    match->draws.coins = NULL;
    return turn;
}

static Payment payment_due(const Turn *turn)
{
    return turn->action == TURN_BUY        ? PAID_PRICE
           : turn->action == TURN_PAY_RENT ? PAID_RENT
                                           : PAID_NOTHING;
}

static TurnExplanation play(const LoggedLanding *landing, Premise premise)
{
    TurnExplanation played = {premise, .turn = explain_play(landing, premise)};
    played.tossed = landing->judge->match.draws.coin_count == 0;
    played.payment = payment_due(&played.turn);
    return played;
}

static Money with_bonus(const Judge *judge, Premise premise)
{
    return premise.balance + (premise.lap ? judge->settings.bonus + premise.more_bonus : 0);
}

TurnExplanation explain_due(const LoggedLanding *landing)
{
    const Judge *judge = landing->judge;
    const Step *step = landing->step;
    Premise premise = {step->before + step->received, landing->move.lap,
                       .owner = landing->place->owner};
    premise.coin = step->entry.balance <= with_bonus(judge, premise) - step->price / 2 - 1;
    TurnExplanation due = play(landing, premise);
    if (!near(judge, due.turn.balance, step->entry.balance))
        due.payment = PAID_OTHER;
    return due;
}

bool explain_purchase_shows(const LoggedLanding *landing)
{
    return landing->step->price > 0 && !is_assumed(landing->judge, FAULT_PURCHASE_FREE);
}

Faults explain_expected(const LoggedLanding *landing)
{
    const Faults at_a_lap = fault_bit(FAULT_BONUS_MISSING) | fault_bit(FAULT_BONUS_REPLACES) |
                            fault_bit(FAULT_BONUS_WRONG);
    return landing->judge->habits.always &
           ((landing->move.lap && !landing->move.lap_unclear ? at_a_lap : 0) |
            (landing->step->received ? fault_bit(FAULT_RENT_NOT_RECEIVED) : 0) |
            (landing->account->last.line == 0 ? fault_bit(FAULT_OPENING_BALANCE) : 0));
}

static Fault fault_of_passing(const Step *step, const Turn *turn)
{
    const Money left = turn->funds - step->price;
    if (left == 0)
        return FAULT_EXACT_CHANGE;
    return left == turn->threshold ? FAULT_EXACT_RESERVE : FAULT_PASSES;
}

static Fault fault_of_buying(const LoggedLanding *landing, const Turn *turn)
{
    const Strategy *strategy = &landing->judge->settings.lineup.strategies[turn->player];
    const bool at_limit =
        turn->condition == CONDITION_DEMANDING &&
        strategy_term(strategy, CONDITION_DEMANDING)->value == landing->step->rent;
    return at_limit ? FAULT_RENT_AT_LIMIT : FAULT_BUYS;
}

/* The fault of making this payment, where the engine made another. */
static Fault fault_of_payment(const LoggedLanding *landing, const Turn *turn, Payment payment)
{
    const bool price = payment == PAID_PRICE;
    switch (turn->action) {
    case TURN_BUY:
        return payment == PAID_RENT ? FAULT_RENT_UNOWNED : fault_of_passing(landing->step, turn);
    case TURN_DECLINE: return price ? fault_of_buying(landing, turn) : FAULT_RENT_UNOWNED;
    case TURN_CANNOT_AFFORD: return price ? FAULT_NO_MONEY : FAULT_RENT_UNOWNED;
    case TURN_OWN_SQUARE: return price ? FAULT_BUYS_OWNED : FAULT_RENT_OWN;
    case TURN_PAY_RENT: break;
    }
    if (!price)
        return FAULT_RENT_MISSING;
    /* A price paid on an owned square is a second sale, unless no buyer could have paid it. */
    const bool as_rent =
        is_usual(landing->judge, FAULT_RENT_IS_PRICE) ||
        (landing->step->entry.balance < 0 && !is_usual(landing->judge, FAULT_NO_MONEY));
    return as_rent ? FAULT_RENT_IS_PRICE : FAULT_BUYS_OWNED;
}

static int cost_of(const ExplanationSearch *search, Faults faults, Payment payment)
{
    const Habits *habits = &search->landing->judge->habits;
    int cost = search->expected & ~faults ? EXCEPTION_COST : 0;
    for (; faults; faults &= faults - 1) {
        const Fault fault = faults_first(faults);
        if (fault == FAULT_OWNERS_LEFT && habits->clears_owners && payment == PAID_NOTHING)
            cost += UNLIKELY_COST;
        else
            cost += faults_have(habits->usual, fault) ? USUAL_COST : FAULTS[fault].weight;
    }
    return cost;
}

/* The owner key, where a line has it, must agree about who bought. */
static bool contradicts_owner(const LoggedLanding *landing, const TurnExplanation *found)
{
    const Entry *entry = &landing->step->entry;
    if (!entry_has(entry, KEY_OWNER) || landing->after != PLAYER_PLAYS_AGAIN)
        return false;
    const bool owns = found->payment == PAID_PRICE || found->premise.owner == entry->player;
    return owns != (entry->owner == entry->player);
}

/* A player who is not bankrupt should not vanish from the log. */
static int cost_of_leaving(const LoggedLanding *landing, const Turn *turn)
{
    const bool leaves = landing->after == PLAYER_GONE || landing->after == PLAYER_PERHAPS_GONE;
    return leaves && !turn->bankrupt && landing->step->entry.balance >= 0 ? LEAVING_COST : 0;
}

static void consider(ExplanationSearch *search, TurnExplanation found)
{
    found.cost =
        cost_of(search, found.faults, found.payment) +
        cost_of_leaving(search->landing, &found.turn) +
        (contradicts_owner(search->landing, &found) ? FAULTS[FAULT_OWNER_WRONG].weight : 0);
    TurnExplanation *best = &search->best;
    /* Rents that may or may not have come add up to many amounts, and so to a price by chance. */
    const bool by_chance = search->landing->account->maybe_count > 0 &&
                           (found.faults | best->faults) == fault_bit(FAULT_OWNERS_LEFT);
    if (abs(found.cost - best->cost) <= (by_chance ? USUAL_COST : 0) &&
        (found.payment == PAID_PRICE) != (best->payment == PAID_PRICE))
        best->ambiguous = found.ambiguous = true;
    if (found.cost < best->cost)
        *best = found;
}

/* Programs leave a loser with various balances. That changes no result, so each is accepted. */
static bool is_a_losers_balance(const LoggedLanding *landing, const Turn *turn)
{
    const Money logged = landing->step->entry.balance;
    const bool unchanged =
        near(landing->judge, logged, turn->funds) &&
        (landing->after != PLAYER_UNCLEAR || !landing->judge->ledger.state_hidden);
    return turn->bankrupt && landing->after != PLAYER_PLAYS_AGAIN &&
           (logged == 0 || logged == -MONEY_UNIT || unchanged ||
            near(landing->judge, logged, turn->balance));
}

/* Tries each payment that fits the logged balance; or only `forced`, unless that is PAID_OTHER. */
static void try_premise(ExplanationSearch *search, Premise premise, Faults faults, Payment forced)
{
    const LoggedLanding *landing = search->landing;
    const Step *step = landing->step;
    const Money paid = with_bonus(landing->judge, premise) - step->entry.balance;
    const bool gratis = is_assumed(landing->judge, FAULT_PURCHASE_FREE);
    const Money amounts[] = {
        [PAID_NOTHING] = 0, [PAID_PRICE] = gratis ? 0 : step->price, step->rent};
    for (Payment payment = 0; payment < PAID_OTHER; payment++) {
        const bool fits = near(landing->judge, paid, amounts[payment]);
        const bool may_lose = payment == PAID_RENT && landing->after != PLAYER_PLAYS_AGAIN;
        if ((!fits && !may_lose) || (forced != PAID_OTHER && payment != forced))
            continue;
        premise.coin = payment == PAID_PRICE;
        TurnExplanation found = play(landing, premise);
        found.faults = faults;
        if (gratis && payment == PAID_PRICE && step->price > 0)
            found.faults |= fault_bit(FAULT_PURCHASE_FREE);
        if (!fits && !(found.payment == PAID_RENT && is_a_losers_balance(landing, &found.turn)))
            continue;
        if (found.payment != payment)
            found.faults |= fault_bit(fault_of_payment(landing, &found.turn, payment));
        found.payment = payment;
        consider(search, found);
    }
}

/* A square that should be free, but acts as if it were owned: it charges rent, or is not sold. */
static void try_hidden_owner(ExplanationSearch *search, Premise premise, Faults faults, Fault fault)
{
    premise.owner = UNKNOWN;
    try_premise(search, premise, faults | fault_bit(fault), PAID_RENT);
    premise.owner = search->landing->player;
    try_premise(search, premise, faults | fault_bit(fault), PAID_NOTHING);
}

static void try_owners(ExplanationSearch *search, Premise premise, Faults faults)
{
    const LoggedSquare *place = search->landing->place;
    premise.owner = place->owner;
    try_premise(search, premise, faults, PAID_OTHER);
    if (place->owner == UNKNOWN) {
        premise.owner = search->landing->player;
        try_premise(search, premise, faults, PAID_NOTHING);
        premise.owner = NOBODY;
        try_premise(search, premise, faults, PAID_PRICE);
    }
    if (place->forfeit) {
        premise.owner = NOBODY;
        try_premise(search, premise, faults, PAID_OTHER);
    }
    if (place->outlived && is_assumed(search->landing->judge, FAULT_WRONG_SQUARES_FREED)) {
        premise.owner = NOBODY;
        try_premise(search, premise, faults | fault_bit(FAULT_WRONG_SQUARES_FREED), PAID_OTHER);
    }
    if (place->owner == NOBODY && place->former != NOBODY)
        try_hidden_owner(search, premise, faults, FAULT_PROPERTIES_KEPT);
    if (place->owner == NOBODY && place->stale)
        try_hidden_owner(search, premise, faults, FAULT_OWNERS_LEFT);
}

/* A bonus that is paid late, and replaces the balance, leaves no trace of what the square cost. */
static void try_replacing_late(ExplanationSearch *search, Money balance, Faults faults)
{
    const LoggedLanding *landing = search->landing;
    if (landing->step->entry.balance != landing->judge->settings.bonus)
        return;
    TurnExplanation found =
        play(landing, (Premise){balance, true, .owner = landing->place->owner, .coin = true});
    found.faults = faults | fault_bit(FAULT_BONUS_REPLACES);
    found.ambiguous = found.tossed;
    consider(search, found);
}

static void try_laps(ExplanationSearch *search, Money balance, Faults faults)
{
    const LoggedLanding *landing = search->landing;
    const LoggedMove move = landing->move;
    const Habits *habits = &landing->judge->habits;
    const Fault otherwise = move.lap ? FAULT_BONUS_MISSING : FAULT_BONUS_EXTRA;
    /* A bonus that is paid late is not paid to a loser. */
    const bool forfeited = move.lap && rules_have(habits->rules, BONUS_AFTER) &&
                           landing->after != PLAYER_PLAYS_AGAIN &&
                           (landing->step->entry.balance <= 0 || landing->after == PLAYER_GONE);
    try_owners(search, (Premise){.balance = balance, .lap = move.lap}, faults);
    try_owners(search, (Premise){.balance = balance, .lap = !move.lap},
               faults | (move.lap_unclear || forfeited ? 0 : fault_bit(otherwise)));
    if (!move.lap && !move.lap_unclear)
        return;
    if (habits->laps_end_at_bonus && rules_have(habits->rules, BONUS_AFTER))
        try_replacing_late(search, balance, faults);
    else
        try_owners(search, (Premise){.lap = true}, faults | fault_bit(FAULT_BONUS_REPLACES));
    if (habits->wrong_bonus != 0) {
        const Money more = habits->wrong_bonus - landing->judge->settings.bonus;
        try_owners(search, (Premise){.balance = balance, .lap = true, .more_bonus = more},
                   faults | fault_bit(FAULT_BONUS_WRONG));
    }
}

static void try_credits(ExplanationSearch *search, Money balance, Faults faults)
{
    const LoggedPlayer *account = search->landing->account;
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

TurnExplanation explain_search(const LoggedLanding *landing)
{
    ExplanationSearch search = {
        landing, explain_expected(landing), {.payment = PAID_OTHER, .cost = NO_COST_YET}};
    const Judge *judge = landing->judge;
    const LoggedPlayer *before = &judge->before[landing->player];
    try_credits(&search, landing->step->before, 0);
    if (landing->account->last.line > 0)
        return search.best;
    if (judge->habits.wrong_opening != 0)
        try_credits(&search, judge->habits.wrong_opening, fault_bit(FAULT_OPENING_BALANCE));
    if (before->last.line > 0)
        try_credits(&search, before->balance + before->credit, fault_bit(FAULT_BALANCE_LEFT));
    return search.best;
}
