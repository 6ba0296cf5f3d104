/* The faults that the referee knows, their kinds, and sets of them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Scripts see only the kind of a fault. */
typedef enum {
    KIND_DIE,
    KIND_MOVE,
    KIND_BONUS,
    KIND_RENT,
    KIND_PURCHASE,
    KIND_STRATEGY,
    KIND_BANKRUPTCY,
    KIND_TURN_ORDER,
    KIND_SHUFFLE,
    KIND_RESET,
    KIND_ENDING,
    KIND_WINNER,
    KIND_SUMMARY,
    KIND_LOG, /* a print is misplaced or missing, which says nothing of the rules */
    KIND_COUNT,
} FaultKind;

typedef enum {
    FAULT_NONE,
#define FAULT(name, ...) name,
#include "game/referee/judge/fault_list.h"
    FAULT_COUNT,
} Fault;

/* A set of faults. */
__extension__ typedef unsigned __int128 Faults;
_Static_assert(FAULT_COUNT <= 128, "a set of faults has a bit for each");

/* How much a fault changes the four answers. A report goes in this order. */
typedef enum { HARM_GREAT, HARM_SOME, HARM_SLIGHT } Harm;

typedef struct {
    FaultKind kind;
    Harm harm;
    /* The fault of which this is a special case, if any. Where that one is common, this one is
     * taken for a coincidence, and counted with it. */
    Fault wider;
    uint8_t weight;   /* where a line has several explanations, the lightest faults are blamed */
    bool hides_state; /* after it, the judge may be wrong about who owns a square or is owed rent */
    bool about_income; /* it concerns the rent that the player was owed, and not the square */
    bool unmistakable; /* it shows in numbers so exact that no other fault gives them by chance */
    const char *sentence, *cause; /* untranslated: what is wrong, and the usual mistake in code */
} FaultRow;

extern const FaultRow FAULTS[FAULT_COUNT];

/* As in JSON and CSV, such as "turn-order". */
const char *fault_kind_name(FaultKind kind);

static inline Faults fault_bit(Fault fault)
{
    return fault == FAULT_NONE ? 0 : (Faults)1 << fault;
}

static inline bool faults_have(Faults faults, Fault fault)
{
    return faults >> fault & 1;
}

/* Of a set that is not empty. */
static inline Fault faults_first(Faults faults)
{
    const uint64_t low = (uint64_t)faults;
    return (Fault)(low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(faults >> 64)));
}
