/* What a sweep found, in words, for its report, its picture and its screens alike. */
#pragma once

#include "game/display/roster.h"
#include "game/sweep/sweep.h"

/* The players' names, without the numbers that vary. */
Roster sweep_text_roster(const Sweep *sweep);
/* What varies in a direction, as a column's heading. */
Line sweep_text_parameter(const Sweep *sweep, size_t direction);
Figure sweep_text_value(const Sweep *sweep, size_t cell, size_t direction);
/* "reserve 20", or "reserve 20 with bonus 100" */
Line sweep_text_cell(const Sweep *sweep, size_t cell);
/* What a grid's map for a player, or for NOBODY, shows. */
Line sweep_text_map(const Sweep *sweep, Player subject);
/* The settings that do not vary; the second starts with the seed and the games. */
Line sweep_text_settings(const Sweep *sweep);
Line sweep_text_caption(const Sweep *sweep);

typedef struct {
    Line headline; /* one sentence */
    Line detail;   /* may be empty */
} SweepFinding;

/* A player's best cell and those about as good or, for NOBODY, the fairest. It needs a complete
 * cell, and so does the next. */
SweepFinding sweep_finding(const Sweep *sweep, Player subject);
/* Which readings change the winner, in a sweep of the readings alone. */
SweepFinding sweep_finding_of_rules(const Sweep *sweep);
Line sweep_text_finding(SweepFinding finding);

/* Empty unless the sweep was stopped. */
Line sweep_text_partial(const Sweep *sweep);
