/* Has the referee judge a log that is in memory. */
#pragma once

#include "game/referee/entrant.h"
#include "game/referee/log/read.h"

/* Judges a log with these settings; their board is given where `has_board`. */
bool judge_text(const char *text, size_t size, const Settings *settings, bool has_board,
                Verdict *verdict, Error *error);
/* Aborts if the solution's log is refused. */
void entrant_judge(const Entrant *entrant, Verdict *verdict);
Faults faults_found(const Verdict *verdict);
