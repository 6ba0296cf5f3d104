#include "game/model/position_edit.h"

#include <string.h>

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
