/* What a sweep found, in words, for its report and its screen alike. */
#pragma once

#include "game/format/roster.h"
#include "game/study/sweep.h"

/* The players' names, without the number that varies. */
Roster findings_roster(const Sweep *sweep);
/* What varies, as a column's heading. */
const char *findings_knob(const Sweep *sweep);
Line findings_value(const Sweep *sweep, size_t row);
/* The conclusions are a few sentences: this is the one at `index`, or empty past the last. */
Line findings_conclusion(const Sweep *sweep, size_t index);
/* Each player's best value, in one sentence. */
Line findings_in_brief(const Sweep *sweep);
