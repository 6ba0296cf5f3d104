/* The verdict of verify in words or as a JSON document. */
#pragma once

#include <stdio.h>

#include "game/verify/summary/pool.h"
#include "io/data.h"

typedef struct {
    const Settings *settings;
    const Pool *pool;
    const Verification *verification;
    bool board_assumed; /* no option chose the board */
} VerifyReport;

/* How rounds and turns could have been mixed up in a claim. */
typedef enum { MIX_UP_ROUNDS_AS_TURNS, MIX_UP_TURNS_AS_ROUNDS, MIX_UP_SWAPPED } UnitMixUp;

UnitMixUp unit_mix_up_of(const Claim *claim);
json_t *verify_json(const VerifyReport *report);
/* For a summary with a figure that is negative, infinite or nan, which needs no reference. */
json_t *verify_impossible_json(const Pool *pool);
void verify_report_print(FILE *out, const VerifyReport *report);

typedef struct {
    Line lines[ANSWER_COUNT];
    size_t count;
} VerifyNotes;

/* One for each answer that was not found, for the players who were passed over, for fractions
 * with a percent sign, and for unused aliases. */
VerifyNotes verify_notes(const Pool *pool, const Lineup *lineup);
