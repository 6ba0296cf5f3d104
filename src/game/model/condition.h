/* The conditions that strategies are made of. Each is one row of the table in condition.c, which
 * gives its words, its limits, what it does and how it is explained. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "game/model/board.h"

/* Lists of conditions, and of the reasons for a purchase, are in this order. */
typedef enum {
    CONDITION_IMPULSIVE,
    CONDITION_DEMANDING,
    CONDITION_CAUTIOUS,
    CONDITION_RANDOM,
    CONDITION_INVESTOR,
    CONDITION_THRIFTY,
    CONDITION_EARLY,
    CONDITION_PLAN,
    CONDITION_SCRIPT,
    CONDITION_HUMAN, /* a person decides; wherever nobody can be asked, it buys as impulsive does */
    CONDITION_COUNT,
} Condition;

enum {
    ALL_SQUARES = (1 << SQUARES) - 1,
    NEVER = INT32_MAX, /* as a threshold: the square is not bought with any balance */
};

typedef struct LuaScript LuaScript;

/* One part of an entry such as "demanding:40+cautious". */
typedef struct {
    Condition condition;
    bool has_value; /* false when the condition's usual value applies */
    int32_t value;
    int32_t by_square[SQUARES]; /* in place of `value`, if it takes one for each; may be NEVER */
    const LuaScript *script;    /* of CONDITION_SCRIPT */
} Term;

/* All that a turn needs from a strategy, besides the set of squares that it accepts on a board.
 * It does not depend on the board, so it is worked out once and not for every game. */
typedef struct {
    int32_t reserve[SQUARES]; /* what must be left after paying; at most MAX_AMOUNT */
    uint32_t last_round;      /* in which it buys */
    bool tosses;
    uint8_t percent;         /* how often its coin says yes */
    const LuaScript *script; /* has the last word on what all else allows; may be NULL */
} Policy;

/* An offer that the player can afford, as a condition sees it. */
typedef struct {
    int32_t square, price, rent;
    int64_t left; /* after paying */
    uint32_t round;
} Purchase;

/* The strings that people read are N_(). Whatever does not apply is 0 or NULL. */
typedef struct {
    const char *word;
    const char *portuguese; /* not through gettext: a script must work in every locale */
    const char *usage;      /* in the help of --players */

    int32_t usual, low, high; /* of its value; it takes none if `high` is 0 */
    bool by_square;           /* it takes a value for each square */
    bool is_money;            /* its value is an amount */

    /* The set of squares that it accepts on a board. */
    uint32_t (*squares)(const Term *term, const Prices *prices);
    /* Makes a policy as strict as the term asks, and never less strict than it was. */
    void (*tighten)(const Term *term, Policy *policy);

    /* Why it said yes or no. */
    Line (*reason)(const Term *term, Purchase purchase, bool accepted);
    const char *no_square; /* a sentence with a name and the value, for when `squares` is empty */

    struct {
        const char *help;    /* in the help of --vary */
        const char *heading; /* over its values */
        const char *best;    /* a sentence with a name, a value and a share of the wins */
    } sweep;
} ConditionRow;

extern const ConditionRow CONDITIONS[CONDITION_COUNT];

static inline Term term_of(Condition condition, int32_t value)
{
    return (Term){.condition = condition, .has_value = true, .value = value};
}

/* A plan with these thresholds, one for each square. */
Term term_of_plan(const int32_t thresholds[SQUARES]);

/* The English word for a condition; NULL past the last. */
const char *condition_word(size_t condition);
