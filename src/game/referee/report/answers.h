/* Holds the answers that a program printed against the games of its own log. */
#pragma once

#include "game/referee/log/read.h"

/* `text` is what followed the log's last entry, from line `first_line` on. Adds to the verdict. */
void referee_check_answers(Verdict *verdict, const char *text, uint64_t first_line);
/* What the games give, for a fault of the summary. */
Line referee_due_answer(const Verdict *verdict, Fault fault);
/* Why a summary that was found could not be checked, or not wholly; else empty. */
Line referee_answers_note(const Verdict *verdict);
