/* Checks the log before the program. People put the print in the wrong place, or leave one out, and
 * a correct program must not be accused for that. This notes each such fault once, and hands the
 * judge the entries that it can trust. */
#pragma once

#include "game/referee/judge/state.h"

/* Start from all zeros. */
typedef struct {
    Fault early_print; /* FAULT_PRINT_BEFORE_MOVE, FAULT_PRINT_BEFORE_SETTLING or FAULT_NONE */
    bool wipes_losers;
    bool players_stay; /* solvent ones too, as with a die that gives 0 */
    bool moves_follow; /* most squares follow from the one before */
    bool plays_past_tracebacks, just_crashed;

    Entry last[MAX_PLAYERS]; /* of this game */
    uint64_t last_turn[MAX_PLAYERS];
    uint64_t ended, turns; /* the games before this one, and its turns so far */
} Misprints;

/* Works out where the program prints, from the log's first entries. */
void misprints_look(Misprints *misprints, const Judge *judge, const Entry *entries, size_t count);
/* Gives the entries that the judge should see in this one's place, and returns how many. LOOKAHEAD
 * more must follow it, unless a cut comes first. */
size_t misprints_mend(Misprints *misprints, Judge *judge, const Entry *entry, Entry mended[2]);
