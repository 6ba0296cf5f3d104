/* What a sweep found, in words, for its report and its screen alike. */
#pragma once

#include "game/format/roster.h"
#include "game/study/sweep.h"

/* The players' names, without the number that varies. */
Roster sweep_text_roster(const Sweep *sweep);
/* What varies, as a column's heading. */
const char *sweep_text_parameter(const Sweep *sweep);
Line sweep_text_value(const Sweep *sweep, size_t row);
/* The conclusions are a few sentences: this is the one at `index`, or empty past the last. */
Line sweep_text_conclusion(const Sweep *sweep, size_t index);
/* Each player's best value, in one sentence. */
Line sweep_text_in_brief(const Sweep *sweep);
