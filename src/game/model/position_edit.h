/* Changes to a position that bring others with them. None checks the result: position_check()
 * does. */
#pragma once

#include "game/model/position.h"

/* A player who goes out loses its properties and its move. One who comes back gets its starting
 * balance. */
void position_toggle_out(Position *position, const Settings *settings, Seat seat);
void position_set_next(Position *position, const Settings *settings, Seat seat);
void position_set_round(Position *position, const Settings *settings, uint32_t round);
bool position_equal(const Position *one, const Position *other, const Settings *settings);
