#include "game/referee/judge/ending.h"

#include <stdlib.h>

#include "game/referee/judge/order.h"

enum { LIMIT_SLACK = 2 * MAX_PLAYERS }; /* turns by which a count of turns may miss the limit */

/* The position with each balance as it now stands, or else as it was last logged. */
static Position standings(const Judge *judge, bool with_credit)
{
    Position position = judge->ledger.position;
    for (Seat seat = 0; seat < judge_players(judge); seat++) {
        PositionSeat *own = &position.seats[seat];
        const LoggedPlayer *account = &judge->ledger.accounts[own->player];
        own->square = 0;
        own->balance = own->out ? 0 : account->balance + (with_credit ? account->credit : 0);
    }
    return position;
}

/* Whom the engine names, if the game ends here. Somebody must be in. */
static Player leader(Judge *judge, bool with_credit)
{
    const Position position = standings(judge, with_credit);
    match_set_position(&judge->match, &position);
    return match_outcome(&judge->match).winner;
}

/* Asks the engine whether the game is over. It would refuse a position in which a bankrupt player
 * is still in, so such a player is given the least balance that the readings allow. */
static Ending ending_now(const Judge *judge)
{
    Position position = standings(judge, true);
    const Money least = rules_have(judge->habits.rules, ZERO_OUT);
    for (Seat seat = 0; seat < judge_players(judge); seat++) {
        PositionSeat *own = &position.seats[seat];
        own->balance = own->out ? 0 : CLAMP(own->balance, least, MAX_BALANCE);
        position.next = position.seats[position.next].out ? seat : position.next;
    }
    switch (position_check(&position, &judge->settings).fault) {
    case POSITION_TOO_FEW_IN: return ENDING_ELIMINATION;
    case POSITION_ONE_ABOVE_ZERO: return ENDING_LAST_ABOVE_ZERO;
    case POSITION_PAST_LIMIT: return judge->ledger.out_of_order ? ENDING_NONE : ENDING_TIMEOUT;
    default: return ENDING_NONE;
    }
}

void ending_update(Judge *judge)
{
    Ledger *ledger = &judge->ledger;
    ledger->ending = ending_now(judge);
    const bool won = ledger->ending != ENDING_NONE && ledger->ending != ENDING_TIMEOUT;
    ledger->survivor = won && order_count_in(judge) > 0 ? leader(judge, true) : NOBODY;
}

void ending_check_turn(Judge *judge, Step *step)
{
    Ledger *ledger = &judge->ledger;
    const bool alone = ledger->ending == ENDING_ELIMINATION;
    if (!alone && step->entry.player == ledger->last.player && is_usual(judge, FAULT_REPEATED))
        return;
    /* A timeout or a bankruptcy shows in the log. Other endings rest on the ledger. */
    const bool plain = ledger->ending == ENDING_TIMEOUT ||
                       (alone && (ledger->last_out.balance < 0 || ledger->last_out.wiped ||
                                  is_assumed(judge, FAULT_LAST_TURN_UNPRINTED)));
    /* A player who began alone has put nobody out, and the absence is the fault. */
    if (!ledger->overran && (ledger->last_out.line > 0 || !alone))
        findings_add(&judge->findings, step, alone ? FAULT_EXTRA_TURN : FAULT_ENDS_LATE,
                     (Evidence){.earlier = alone ? ledger->last_out : ledger->last,
                                .ending = ledger->ending},
                     plain ? CERTAIN : judge_certainty(judge));
    ledger->overran = true;
    if (!alone)
        return;
    /* The turn itself is not judged, but a later game may start from what it left. */
    LoggedPlayer *account = &ledger->accounts[step->entry.player];
    *account = (LoggedPlayer){.last = step->entry,
                              .square = step->entry.square,
                              .place = -1,
                              .balance = step->entry.balance};
}

static Fault early_end(const Judge *judge)
{
    const Ledger *ledger = &judge->ledger;
    const int64_t limit = judge->settings.limit;
    const bool in_rounds = rules_have(judge->habits.rules, LIMIT_ROUNDS);
    const int64_t played = in_rounds ? ledger->rounds : (int64_t)ledger->turns;
    if (ledger->out_of_order && played >= limit)
        return FAULT_NONE;
    if (played >= limit - 1 && ledger->last_out_turn != ledger->turns)
        return FAULT_ROUND_SHORT;
    if (order_count_in(judge) == 2 && ledger->last.line > 0 && ledger->last.balance == 0 &&
        (int64_t)ledger->turns != limit)
        return FAULT_OUT_AT_ZERO;
    /* Some programs count a loser's empty turns too. */
    const int64_t slots = (int64_t)ledger->rounds * judge_players(judge);
    const bool counts_turns =
        llabs((int64_t)ledger->turns - limit) <= LIMIT_SLACK || llabs(slots - limit) <= LIMIT_SLACK;
    const bool outlasted = (int64_t)judge->findings.longest_game > limit + LIMIT_SLACK;
    return in_rounds && counts_turns && !outlasted ? FAULT_LIMIT_TURNS : FAULT_ENDS_EARLY;
}

/* Whether a game that stops too soon may have had a last loser whom the balances do not show. */
static bool may_have_lost(const Judge *judge, Player winner)
{
    const Ledger *ledger = &judge->ledger;
    if (is_usual(judge, FAULT_PUT_OUT) && order_count_in(judge) == 2 && winner != NOBODY)
        return true;
    /* With no prices, a last balance of 0 may be a loser's. */
    return judge->findings.without_prices > 0 && ledger->turns > 0 && ledger->last.balance == 0;
}

/* Whether the balances that decide a timeout are known. */
static bool standings_are_known(const Judge *judge)
{
    for (Player player = 0; player < judge_players(judge); player++) {
        const LoggedPlayer *account = &judge->ledger.accounts[player];
        if (!judge_is_out(judge, player) && (account->income_unknown || account->maybe_count > 0))
            return false;
    }
    return true;
}

static Money worth(const Judge *judge, Player player)
{
    const LoggedPlayer *account = &judge->ledger.accounts[player];
    return account->balance + account->credit;
}

/* The most by which the rents that may have come could change the player's worth. */
static Money uncertain_rents(const LoggedPlayer *account)
{
    Money sum = 0;
    for (uint8_t index = 0; index < account->maybe_count; index++)
        sum += llabs(account->maybe[index]);
    return sum;
}

static Fault wrong_leader(Judge *judge, Player named, Player due)
{
    const Money lead = worth(judge, due) - worth(judge, named);
    const Faults usual = judge->habits.usual;
    const bool may_lack_rent = faults_have(usual, FAULT_RENT_NOT_RECEIVED) ||
                               faults_have(usual, FAULT_LAST_RENT_NOT_RECEIVED);
    /* Where a fault or a missing key hides the last rents, only a wide lead is proof. */
    Money doubt = judge->habits.tolerance;
    if (!standings_are_known(judge))
        doubt += judge->openings[due] * judge_players(judge) +
                 uncertain_rents(&judge->ledger.accounts[due]) +
                 uncertain_rents(&judge->ledger.accounts[named]);
    if ((doubt > 0 && lead <= doubt) || (may_lack_rent && named == leader(judge, false)))
        return FAULT_NONE;
    const bool unseated = judge->ledger.seats_unknown && judge->ledger.accounts[due].last.line == 0;
    if (lead == 0)
        return unseated ? FAULT_NONE : FAULT_TIE_WRONG;
    Seat first = 0;
    while (judge->ledger.position.seats[first].out)
        first++;
    return judge->ledger.seats[named] == first ? FAULT_FIRST_IN_WINS : FAULT_WINNER_WRONG;
}

static void check_winner(Judge *judge, Step *step, Player due)
{
    const Ledger *ledger = &judge->ledger;
    const Player named = step->entry.player;
    if (!entry_has(&step->entry, KEY_WINNER) || due == NOBODY)
        return;
    judge->findings.winners++;
    if (named == due)
        return;
    const Fault fault = named == NOBODY              ? FAULT_NO_WINNER
                        : judge_is_out(judge, named) ? FAULT_LOSER_WINS
                                                     : wrong_leader(judge, named, due);
    if (fault == FAULT_NONE)
        return;
    judge_blame(judge, step, fault,
                (Evidence){.earlier = fault == FAULT_LOSER_WINS ? ledger->accounts[named].last
                                                                : ledger->last,
                           .other = due,
                           .named_balance = named == NOBODY ? 0 : worth(judge, named),
                           .winner_balance = worth(judge, due)});
}

static void count_game(Judge *judge, Player winner, Player due, bool timeout)
{
    const Ledger *ledger = &judge->ledger;
    Findings *findings = &judge->findings;
    findings->tally.games++;
    findings->tally.timeouts += timeout;
    findings->tally.rounds += ledger->rounds;
    findings->tally.turns += ledger->turns;
    findings->longest_game = MAX(findings->longest_game, ledger->turns);
    if (winner == NOBODY)
        findings->without_winner++;
    else
        findings->tally.wins[winner]++;
    findings->cases[CASE_TIMEOUT] += timeout;
    findings->cases[CASE_LAST_ONE_LEFT] += ledger->ending == ENDING_ELIMINATION;
    for (Player player = 0; player < judge_players(judge) && timeout && due != NOBODY; player++)
        findings->cases[CASE_TIE] += player != due && !judge_is_out(judge, player) &&
                                     worth(judge, player) == worth(judge, due);
}

void ending_check_end(Judge *judge, Step *step)
{
    Ledger *ledger = &judge->ledger;
    if (ledger->turns == 0)
        ending_update(judge);
    bool timeout = ledger->ending == ENDING_TIMEOUT;
    Player due = ledger->survivor;
    if (ledger->ending == ENDING_NONE && may_have_lost(judge, step->entry.player)) {
        judge->findings.ended_early++;
    } else if (ledger->ending == ENDING_NONE) {
        const Fault fault = early_end(judge);
        timeout = fault != FAULT_ENDS_EARLY && fault != FAULT_OUT_AT_ZERO;
        /* With no money to go by, a bankruptcy near the limit looks like a timeout. */
        timeout &= judge_sees_money(judge);
        judge->findings.ended_early += fault == FAULT_ENDS_EARLY || !judge_sees_money(judge);
        /* A loser who plays on may be out as far as the program knows. */
        ledger->state_hidden |= is_usual(judge, FAULT_PLAYS_ON);
        if (fault != FAULT_NONE)
            findings_add(&judge->findings, step, fault,
                         (Evidence){.earlier = ledger->last, .players_in = order_count_in(judge)},
                         timeout ? CERTAIN : judge_certainty(judge));
    }
    if (timeout)
        due = leader(judge, true);
    step->due_player = due == NOBODY ? UNKNOWN : due;
    check_winner(judge, step, due);
    const Player known = judge_sees_money(judge) ? due : NOBODY;
    count_game(judge, entry_has(&step->entry, KEY_WINNER) ? step->entry.player : known, due,
               timeout);
}

void ending_check_break(Judge *judge, Step *step)
{
    const bool crash = step->entry.type == ENTRY_CRASH;
    judge_blame(judge, step, crash ? FAULT_CRASH : FAULT_END_MISSING,
                (Evidence){.earlier = judge->ledger.last});
    step->due_player = UNKNOWN;
    judge->findings.ended_early++;
    count_game(judge, NOBODY, NOBODY, false);
}
