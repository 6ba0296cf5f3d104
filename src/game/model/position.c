#include "game/model/position.h"

#include <string.h>

#include "base/macros.h"

Position position_of(const Match *match)
{
    Position position = {.next = match_next_seat(match),
                         .round = match->round + (match->waiting == 0),
                         .turns_played = match->turn};
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++)
        position.seats[seat] = (PositionSeat){match->players[seat], !match_is_in(match, seat),
                                              match->square[seat], match->balance[seat]};
    memcpy(position.owner, match->owner, sizeof position.owner);
    return position;
}

/* Of the seats before `end`. */
static uint32_t count_in(const Position *position, Seat end)
{
    uint32_t count = 0;
    for (Seat seat = 0; seat < MIN(end, MAX_PLAYERS); seat++)
        count += !position->seats[seat].out;
    return count;
}

uint32_t position_fewest_turns(const Position *position, const Settings *settings)
{
    const uint64_t whole_rounds = MAX(position->round, 1) - 1;
    const uint64_t turns = whole_rounds * count_in(position, settings->lineup.count) +
                           count_in(position, position->next);
    return (uint32_t)MIN(turns, UINT32_MAX);
}

/* The turns played if those who are out never missed one. */
static uint32_t position_most_turns(const Position *position, const Settings *settings)
{
    const uint64_t whole_rounds = MAX(position->round, 1) - 1;
    return (uint32_t)MIN(whole_rounds * settings->lineup.count + position->next, UINT32_MAX);
}

bool position_is_opening(const Position *position, const Settings *settings)
{
    const int32_t start = rules_have(settings->rules, START_OUTSIDE) ? OUTSIDE : 0;
    bool opening = position->turns_played == 0;
    for (Seat seat = 0; seat < settings->lineup.count; seat++) {
        const PositionSeat *own = &position->seats[seat];
        opening &= !own->out && own->square == start &&
                   own->balance == settings_balance(settings, own->player);
    }
    for (int square = 0; square < SQUARES; square++)
        opening &= position->owner[square] == NOBODY;
    return opening;
}

static PositionFault check_player(const Position *position, const Settings *settings, Seat seat)
{
    const Player player = position->seats[seat].player;
    if (player >= settings->lineup.count)
        return POSITION_UNKNOWN_PLAYER;
    for (Seat earlier = 0; earlier < seat; earlier++)
        if (position->seats[earlier].player == player)
            return POSITION_PLAYER_TWICE;
    return POSITION_OK;
}

static PositionFault check_seat(const Position *position, const Settings *settings, Seat seat)
{
    const PositionSeat *own = &position->seats[seat];
    if (own->square < OUTSIDE || own->square >= SQUARES)
        return POSITION_OFF_THE_BOARD;
    if (own->balance > MAX_BALANCE || own->balance < -MAX_BALANCE)
        return POSITION_BALANCE_TOO_LARGE;
    if (own->out)
        return own->balance > 0 ? POSITION_OUT_WITH_MONEY : POSITION_OK;
    const bool has_moved = position->round > 1 || seat < position->next;
    if (own->square == OUTSIDE && (has_moved || !rules_have(settings->rules, START_OUTSIDE)))
        return POSITION_CANNOT_BE_OUTSIDE;
    /* Under ZERO_OUT, a player who starts with nothing is in until the first move. */
    const bool zero_is_out =
        rules_have(settings->rules, ZERO_OUT) && (has_moved || settings->balance > 0);
    return own->balance < (zero_is_out ? 1 : 0) ? POSITION_BANKRUPT_BUT_IN : POSITION_OK;
}

static PositionFault check_time(const Position *position, const Settings *settings)
{
    if (position->round == 0)
        return POSITION_ROUND_ZERO;
    const uint32_t whole_rounds = position->round - 1;
    const uint32_t turns = position->turns_played;
    if ((rules_have(settings->rules, LIMIT_TURNS) ? turns : whole_rounds) >= settings->limit)
        return POSITION_PAST_LIMIT;
    return turns < position_fewest_turns(position, settings) ||
                   turns > position_most_turns(position, settings)
               ? POSITION_TURNS_DO_NOT_FIT_ROUND
               : POSITION_OK;
}

static bool is_in(const Position *position, const Settings *settings, Seat seat)
{
    return seat < settings->lineup.count && !position->seats[seat].out;
}

PositionCheck position_check(const Position *position, const Settings *settings)
{
    int above_zero = 0;
    for (Seat seat = 0; seat < settings->lineup.count; seat++) {
        PositionFault fault = check_player(position, settings, seat);
        if (fault == POSITION_OK)
            fault = check_seat(position, settings, seat);
        if (fault != POSITION_OK)
            return (PositionCheck){fault, seat, OUTSIDE};
        above_zero += position->seats[seat].balance > 0;
    }
    for (int32_t square = 0; square < SQUARES; square++) {
        const Seat owner = position->owner[square];
        if (owner != NOBODY && !is_in(position, settings, owner))
            return (PositionCheck){POSITION_OWNER_NOT_IN, owner, square};
    }
    if (count_in(position, settings->lineup.count) < MIN_PLAYERS)
        return (PositionCheck){POSITION_TOO_FEW_IN, NOBODY, OUTSIDE};
    if (!is_in(position, settings, position->next))
        return (PositionCheck){POSITION_NEXT_NOT_IN, position->next, OUTSIDE};
    if (rules_have(settings->rules, ZERO_ENDS) && above_zero == 1)
        return (PositionCheck){POSITION_ONE_ABOVE_ZERO, NOBODY, OUTSIDE};
    return (PositionCheck){check_time(position, settings), NOBODY, OUTSIDE};
}

void match_set_position(Match *match, const Position *position)
{
    match->in = 0;
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++) {
        const PositionSeat *own = &position->seats[seat];
        match->players[seat] = own->player;
        match->square[seat] = own->square;
        match->balance[seat] = own->balance;
        match->in |= (uint32_t)!own->out << seat;
    }
    memcpy(match->owner, position->owner, sizeof match->owner);
    /* A match opens a round only with that round's first turn. */
    const bool round_is_open = count_in(position, position->next) > 0;
    match->waiting = round_is_open ? match->in >> position->next << position->next : 0;
    match->round = position->round - !round_is_open;
    match->turn = position->turns_played;
    match->ending = ENDING_NONE;
    match_refresh(match);
}

/* Keeps the count of turns as near as the round allows. */
static void fit_turns(Position *position, const Settings *settings)
{
    const uint32_t fewest = position_fewest_turns(position, settings);
    const uint32_t most = position_most_turns(position, settings);
    position->turns_played = CLAMP(position->turns_played, fewest, most);
}

void position_toggle_out(Position *position, const Settings *settings, Seat seat)
{
    PositionSeat *own = &position->seats[seat];
    own->out = !own->out;
    own->balance = own->out ? 0 : settings_balance(settings, own->player);
    if (!own->out)
        own->square = MAX(own->square, 0);
    for (int square = 0; square < SQUARES; square++)
        if (position->owner[square] == seat)
            position->owner[square] = NOBODY;
    for (Seat tried = 0; tried < settings->lineup.count && position->seats[position->next].out;
         tried++) {
        position->next = (Seat)((position->next + 1) % settings->lineup.count);
        position->round += position->next == 0;
    }
    fit_turns(position, settings);
}

void position_set_next(Position *position, const Settings *settings, Seat seat)
{
    position->next = seat;
    fit_turns(position, settings);
}

void position_set_round(Position *position, const Settings *settings, uint32_t round)
{
    position->round = round;
    fit_turns(position, settings);
}

bool position_equal(const Position *one, const Position *other, const Settings *settings)
{
    bool equal = one->next == other->next && one->round == other->round &&
                 one->turns_played == other->turns_played &&
                 memcmp(one->owner, other->owner, sizeof one->owner) == 0;
    for (Seat seat = 0; seat < settings->lineup.count; seat++) {
        const PositionSeat *own = &one->seats[seat];
        const PositionSeat *theirs = &other->seats[seat];
        equal &= own->player == theirs->player && own->out == theirs->out &&
                 own->square == theirs->square && own->balance == theirs->balance;
    }
    return equal;
}
