/* What is said of a log as a whole, for the report and the screen alike. */
#pragma once

#include "game/referee/log/read.h"

enum { MAX_REMARKS = 28 };

typedef struct {
    Line lines[MAX_REMARKS];
    size_t count;
} Remarks;

/* "2 faults in 300 games (98,412 turns)." */
Line overview_headline(const Verdict *verdict);
/* How the program numbers its squares, and the readings that it follows. */
Line overview_readings(const Verdict *verdict);
/* A kind's name in the user's language. */
const char *overview_kind(FaultKind kind);
/* The kinds of its faults, the most harmful first. */
Line overview_faulty_kinds(const Ruling *ruling);
/* The names of the kinds with this result, and of the readings that are not the default. */
Line overview_kinds(const Ruling *ruling, KindResult result, const char *between);
Line overview_departures(const Ruling *ruling, const char *between);
/* What was assumed, and what could not be checked and why. */
Remarks overview_notes(const Verdict *verdict);
/* The kinds that held and those that were not checked, and then the notes. */
Remarks overview_remarks(const Verdict *verdict);
