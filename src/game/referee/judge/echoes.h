/* Once a log has ended, tells the causes among its findings from their echoes. */
#pragma once

#include "game/referee/judge/state.h"

/* Joins what is one fault, drops what only follows from another, and marks what may. */
void echoes_drop(Findings *findings, const Habits *habits);
/* If much of the log is unexplained, marks all that may follow from the first line that went wrong,
 * and returns that line. Else 0. */
uint64_t echoes_doubt_all(Findings *findings);
