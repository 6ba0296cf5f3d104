/* What is wrong with a position, in words. */
#pragma once

#include "game/display/roster.h"
#include "game/model/position.h"

/* Why no match can go on from the position, as part of a sentence. */
Line position_fault_text(PositionCheck check, const Position *position, const Settings *settings);
