/* The judge follows a log line by line. It keeps the position that the log has reached, has the
 * rules engine play each turn from there, and compares. After a fault it takes up the log's own
 * state, so that the fault's consequences are not counted as more faults. */
#pragma once

#include "game/referee/judge/state.h"

/* The board, if any, must outlive the judge. */
void judge_start(Judge *judge, const Settings *settings, const Prices *board);
/* Call on a copy, and after changing `habits`, before judging more. */
void judge_resume(Judge *judge);
/* LOOKAHEAD more entries must follow this one, unless an end or a cut comes first. */
void judge_entry(Judge *judge, const Entry *entry, Step *step);
