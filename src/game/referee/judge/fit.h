/* Works out how a program plays: how it numbers the squares, which readings it follows, and which
 * faults are its habits. The same lines are judged each way, and the way with the fewest faults is
 * the program's. */
#pragma once

#include "game/referee/judge/state.h"

/* What the log has ruled out so far. */
typedef struct {
    uint32_t readings; /* the set of those that are still possible */
    bool numberings[2];
} OpenReadings;

/* For the set of rules that are `given`, only the settings' own reading is possible. */
OpenReadings fit_possible(const Settings *settings, uint32_t given);
/* Whether only one reading of the rule is left. */
bool fit_is_decided(OpenReadings possible, Rule rule);
/* Sets the judge's habits for these entries, and leaves in `*ahead` a copy that has judged them. */
void fit_entries(Judge *judge, OpenReadings *possible, const Entry *entries, size_t count,
                 Judge *ahead);
