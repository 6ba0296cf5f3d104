/* Positions in words. */
#pragma once

#include "game/display/roster.h"
#include "game/model/position.h"

/* Why no match can go on from the position, as part of a sentence. */
Line position_fault_text(PositionCheck check, const Position *position, const Settings *settings);
/* How a match that has not moved yet begins: with what money, or from what position. */
Line position_introduction(const Match *match, const Roster *roster);
