#include "game/referee/judge/order.h"

#include <string.h>

/* The distance in entries to the player's next turn of this game; 0 if beyond the lookahead. */
static int turns_until(const Entry *entry, Player player)
{
    for (int ahead = 1; ahead <= LOOKAHEAD && entry[ahead].type == ENTRY_TURN; ahead++)
        if (entry[ahead].player == player)
            return ahead;
    return 0;
}

bool order_moves_again(const Entry *entry)
{
    return turns_until(entry, entry->player) > 0;
}

Player order_vanished(const Judge *judge, const Entry *entry)
{
    const Position *position = &judge->ledger.position;
    const PositionSeat *due = &position->seats[position->next];
    if (due->out || due->player == entry->player)
        return NOBODY;
    return entry->type == ENTRY_TURN && turns_until(entry, due->player) > 0 ? NOBODY : due->player;
}

int order_count_in(const Judge *judge)
{
    int in = 0;
    for (Player player = 0; player < judge_players(judge); player++)
        in += !judge_is_out(judge, player);
    return in;
}

AfterTurn order_after_turn(const Judge *judge, const Entry *entry)
{
    if (order_moves_again(entry) ||
        (is_assumed(judge, FAULT_LAST_TURN_UNPRINTED) && entry->balance >= 0))
        return PLAYER_PLAYS_AGAIN;
    /* Many programs skip a turn after each bankruptcy, so one missed turn proves nothing. */
    int turns[MAX_PLAYERS] = {0};
    const Faults usual = judge->habits.usual;
    const bool irregular = usual & (fault_bit(FAULT_REPEATED) | fault_bit(FAULT_OUT_OF_ORDER));
    int enough = irregular ? 2 * MAX_PLAYERS : 2;
    bool missed = false;
    int ahead = 1;
    for (; ahead < LOOKAHEAD / 2 && entry[ahead].type == ENTRY_TURN; ahead++) {
        if (++turns[entry[ahead].player] == enough)
            return PLAYER_GONE;
        missed |= turns[entry[ahead].player] > 1 && !irregular;
        enough += turns_until(entry + ahead, entry[ahead].player) == 0;
    }
    const Ledger *ledger = &judge->ledger;
    const uint64_t limit = judge->settings.limit;
    const bool near_limit = ledger->rounds + 2 >= limit ||
                            (ledger->turns + MAX_PLAYERS >= limit && ledger->turns <= limit + 1);
    const bool ends = entry[ahead].type == ENTRY_END && !near_limit;
    if (!missed && !(ends && entry[ahead].player != entry->player))
        return PLAYER_UNCLEAR;
    const bool last = ahead == 1 && order_count_in(judge) == 2;
    const Fault fault = entry->balance == 0 ? FAULT_OUT_AT_ZERO : FAULT_PUT_OUT;
    return faults_have(usual, fault) && (missed || last) ? PLAYER_GONE : PLAYER_PERHAPS_GONE;
}

typedef struct {
    Player players[MAX_PLAYERS];
    int count;  /* of those who move at all */
    int direct; /* those who move before anyone's second turn */
    int turns;  /* that were looked at */
} Order;

static int seat_in(const Order *order, Player player)
{
    int seat = 0;
    while (seat < order->count && order->players[seat] != player)
        seat++;
    return seat;
}

/* A player who first moves in a later round goes after the one who moved just before. */
static Order order_seen(const Entry *first, Player players)
{
    Order order = {0};
    for (int next = 0; order.turns < LOOKAHEAD && order.count < players; order.turns++, next++) {
        const Entry *entry = first + order.turns;
        if (entry->type != ENTRY_TURN)
            break;
        const int seat = seat_in(&order, entry->player);
        if (seat < order.count) {
            next = seat;
            continue;
        }
        memmove(order.players + next + 1, order.players + next, (size_t)(order.count - next));
        order.players[next] = entry->player;
        order.direct += order.count++ == order.turns;
    }
    return order;
}

static void count_order(Judge *judge, const Order *order, const Step *step)
{
    Draws *draws = &judge->findings.draws;
    const Player players = judge_players(judge);
    if (draws->orders == 1)
        draws->second_game = *step;
    draws->same_orders +=
        draws->orders++ > 0 && memcmp(draws->last_order, order->players, players) == 0;
    memcpy(draws->last_order, order->players, players);
    for (Seat seat = 0; seat < players; seat++) {
        draws->seats[order->players[seat]][seat]++;
        draws->follows[order->players[seat]][order->players[(seat + 1) % players]]++;
    }
}

void order_open_game(Judge *judge, const Entry *first, Step *step)
{
    const Player players = judge_players(judge);
    Order order = order_seen(first, players);
    const int present = order.count;
    /* A very short game does not show who is absent, unless it began with one player left. */
    const bool ended = first[order.turns].type == ENTRY_END;
    const bool carried_over = present <= 1 && judge->losers && judge->settings.limit > 2;
    const bool conclusive = order.turns > 2 * present + 1 || (ended && carried_over);
    for (Player player = 0; player < players; player++)
        if (seat_in(&order, player) == order.count)
            order.players[order.count++] = player;
    for (Seat seat = 0; seat < players; seat++) {
        const Player player = order.players[seat];
        const bool lost = judge->losers >> player & 1 && judge->before[player].last.line > 0;
        const bool absent = conclusive && seat >= present && (lost || order.turns > players);
        judge->ledger.seats[player] = seat;
        judge->ledger.position.seats[seat] = (PositionSeat){.player = player, .out = absent};
        if (absent && seat == present)
            judge_blame(judge, step, lost ? FAULT_LOSER_LEFT : FAULT_ABSENT,
                        (Evidence){.earlier = judge->before[player].last, .other = player});
    }
    judge->ledger.seats_unknown = !conclusive && players - present > 1;
    if (order.direct == players || (order.direct == players - 1 && order.turns == order.direct))
        count_order(judge, &order, step);
}

static Fault misplaced_turn(const Judge *judge, const Entry *entry, Player due)
{
    const Ledger *ledger = &judge->ledger;
    const Player players = judge_players(judge);
    const bool just_out = ledger->last_out_turn > 0 &&
                          ledger->turns - ledger->last_out_turn <= players &&
                          !is_usual(judge, FAULT_OUT_OF_ORDER);
    const bool again = ledger->last.player == entry->player;
    if (just_out && !(again && is_usual(judge, FAULT_REPEATED)))
        return FAULT_LOST_TURN;
    const int wait = turns_until(entry, due);
    const int own_wait = turns_until(entry, entry->player);
    if (again && !is_usual(judge, FAULT_OUT_OF_ORDER))
        return FAULT_REPEATED;
    /* After a mere skip, everyone else would move before the one who was skipped. */
    const bool skip =
        wait == order_count_in(judge) - 1 || wait == 0 || (own_wait > 0 && own_wait < wait);
    return skip && !is_usual(judge, FAULT_OUT_OF_ORDER) ? FAULT_SKIPPED : FAULT_OUT_OF_ORDER;
}

void order_check(Judge *judge, const Entry *entry, Step *step)
{
    Ledger *ledger = &judge->ledger;
    Position *position = &ledger->position;
    const Seat seat = ledger->seats[entry->player];
    const PositionSeat *next = &position->seats[position->next];
    step->due_player = next->out ? entry->player : next->player;
    if (position->seats[seat].out) {
        judge_blame(judge, step, FAULT_PLAYS_ON,
                    (Evidence){.earlier = ledger->accounts[entry->player].last});
        position->seats[seat].out = false;
        ledger->accounts[entry->player].income_unknown = true;
    } else if (step->due_player != entry->player) {
        const Player due = step->due_player;
        const Fault fault = misplaced_turn(judge, entry, due);
        const Entry earlier = fault == FAULT_LOST_TURN ? ledger->last_out : ledger->last;
        /* A player with no money who sits a turn out is a matter of bankruptcy. */
        const bool missed =
            fault == FAULT_SKIPPED || (fault == FAULT_REPEATED && !is_usual(judge, fault));
        if (!missed || ledger->accounts[due].balance > 0)
            judge_blame(judge, step, fault, (Evidence){.earlier = earlier, .other = due});
        ledger->out_of_order |= fault == FAULT_OUT_OF_ORDER;
    }
    if (seat != position->next) {
        const bool same_round =
            seat > ledger->seats[ledger->last.player] || faults_have(step->faults, FAULT_REPEATED);
        position->round = ledger->turns == 1 ? 1 : ledger->rounds + !same_round;
        position->next = seat;
    }
}
