/* Going between the viewer and the panel, and what stays on the console afterwards. */
#pragma once

#include "base/error.h"
#include "game/model/match.h"

enum { USUAL_SPEED = 2 }; /* turns a second */

/* Starts at a match that has not begun. Leaves the command that reopens the last one seen. */
bool session_match(const Match *match, double speed, bool playing, uint32_t threads, Error *error);
/* Starts at the panel. Leaves its report. */
bool session_batch(const Settings *settings, uint64_t games, uint32_t threads, Error *error);
