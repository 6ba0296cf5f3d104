/* The verdict of verify as a JSON document. */
#pragma once

#include "game/verify/summary/pool.h"
#include "io/data.h"

typedef struct {
    const Settings *settings;
    const Pool *pool;
    const Verification *verification;
    bool board_assumed; /* no option chose the board */
} Verdict;

/* How rounds and turns could have been mixed up in a claim. */
typedef enum { SLIP_ROUNDS_AS_TURNS, SLIP_TURNS_AS_ROUNDS, SLIP_SWAPPED } UnitSlip;

UnitSlip unit_slip_of(const Claim *claim);
json_t *verify_json(const Verdict *verdict);
