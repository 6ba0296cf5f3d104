/* Every fault that the referee knows by name. format/referee/faults.c has the words for each. */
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
    KIND_COUNT,
} FaultKind;

typedef enum {
    FAULT_NONE,

    FAULT_DIE_RANGE,
    FAULT_DIE_UNFAIR,
    FAULT_DIE_REPEATS,

    FAULT_LAP_LENGTH,
    FAULT_SQUARE_IS_DIE,
    FAULT_ACTS_ON_DIE,
    FAULT_PRICE_CHANGES,
    FAULT_MOVE_WRONG,

    FAULT_BONUS_MISSING,
    FAULT_BONUS_EXTRA,
    FAULT_BONUS_REPLACES,
    FAULT_BONUS_WRONG,

    FAULT_RENT_NOT_RECEIVED,
    FAULT_LAST_RENT_NOT_RECEIVED,
    FAULT_RECEIVED_WRONG,
    FAULT_RENT_MISSING,
    FAULT_RENT_UNOWNED,
    FAULT_RENT_OWN,
    FAULT_RENT_IS_PRICE,
    FAULT_RENT_WRONG,
    FAULT_BALANCE_DRIFTS,

    FAULT_NO_MONEY,
    FAULT_BUYS_OWNED,
    FAULT_PRICE_WRONG,
    FAULT_OWNER_WRONG,

    FAULT_EXACT_CHANGE,
    FAULT_EXACT_RESERVE,
    FAULT_RENT_AT_LIMIT,
    FAULT_PASSES,
    FAULT_BUYS,
    FAULT_COIN_UNFAIR,

    FAULT_PLAYS_ON,
    FAULT_OUT_AT_ZERO,
    FAULT_PUT_OUT,
    FAULT_PROPERTIES_KEPT,

    FAULT_LOST_TURN,
    FAULT_SKIPPED,
    FAULT_REPEATED,
    FAULT_OUT_OF_ORDER,
    FAULT_ABSENT,

    FAULT_ORDER_FIXED,
    FAULT_ORDER_UNEVEN,

    FAULT_OWNERS_LEFT,
    FAULT_BALANCE_LEFT,
    FAULT_SQUARE_LEFT,
    FAULT_LOSER_LEFT,
    FAULT_OPENING_BALANCE,

    FAULT_EXTRA_TURN,
    FAULT_ROUND_SHORT,
    FAULT_LIMIT_TURNS,
    FAULT_ENDS_EARLY,
    FAULT_ENDS_LATE,

    FAULT_FIRST_IN_WINS,
    FAULT_TIE_WRONG,
    FAULT_LOSER_WINS,
    FAULT_NO_WINNER,
    FAULT_WINNER_WRONG,

    FAULT_SUMMARY_TIMEOUTS,
    FAULT_SUMMARY_MEAN,
    FAULT_SUMMARY_WINS,
    FAULT_SUMMARY_BEST,
    FAULT_COUNT,
} Fault;

/* A set of faults. */
typedef uint64_t Faults;
_Static_assert(FAULT_COUNT <= 64, "a set of faults is one word");

/* How much a fault changes the four answers. A report goes in this order. */
typedef enum { HARM_GREAT, HARM_SOME, HARM_SLIGHT, HARM_COUNT } Harm;

typedef struct {
    FaultKind kind;
    Harm harm;
    /* How unwilling the referee is to blame it, where a line can be explained in several ways. */
    uint8_t weight;
    /* The wider fault of which this is a special case, if any. Where the wider one is common, this
     * one is taken for a coincidence, and counted with it. */
    Fault wider;
} FaultRow;

extern const FaultRow FAULTS[FAULT_COUNT];

/* As in JSON and CSV, such as "turn-order". */
const char *fault_kind_name(FaultKind kind);

/* Whether the judge, after it, can be wrong about who owns a square or is owed a rent. */
bool fault_hides_state(Fault fault);

static inline Faults fault_bit(Fault fault)
{
    return fault == FAULT_NONE ? 0 : UINT64_C(1) << fault;
}

static inline bool faults_have(Faults faults, Fault fault)
{
    return faults >> fault & 1;
}

/* Of a set that is not empty. */
static inline Fault faults_first(Faults faults)
{
    return (Fault)__builtin_ctzll(faults);
}
