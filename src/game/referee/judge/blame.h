/* Records in the findings what a turn's money shows: its faults, and the rules that it tested. */
#pragma once

#include "game/referee/judge/explain.h"

void blame_explained(const LoggedLanding *landing, const TurnExplanation *found);
/* For a balance with no explanation. Returns the wrong amount that the program is known for, if
 * that can be behind it, and else FAULT_NONE. */
Fault blame_unexplained(const LoggedLanding *landing);
/* For an owner key that contradicts the ledger. */
void blame_owner(const LoggedLanding *landing, Fault fault);
/* The wrong amounts that could be behind a balance that is not the due one. */
Faults blame_suspects(const LoggedLanding *landing);
