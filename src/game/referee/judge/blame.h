/* Records in the findings what a turn's money shows: its faults, and the rules that it tested. */
#pragma once

#include "game/referee/judge/explain.h"

void blame_explained(const Landing *landing, const TurnExplanation *found);
/* For a balance with no explanation. Returns the wrong amount that the program is known for, if
 * that can be behind it, and else FAULT_NONE. */
Fault blame_unexplained(const Landing *landing);
/* For an owner key that contradicts the ledger. */
void blame_owner(const Landing *landing, Fault fault);
/* The wrong amounts that could be behind a balance that is not the due one. */
Faults blame_suspects(const Landing *landing);
