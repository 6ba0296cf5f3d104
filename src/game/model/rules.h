/* The points on which solutions read the rules differently. docs/rules.md explains each. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    RULE_START,
    RULE_BONUS_PAID,
    RULE_RENT,
    RULE_ZERO,
    RULE_LIMIT,
    RULE_ORDER,
    RULE_COUNT,
} Rule;

/* The first reading of each rule is its default. */
typedef enum {
    START_FIRST,
    START_OUTSIDE,
    BONUS_BEFORE,
    BONUS_AFTER,
    RENT_FULL,
    RENT_CAPPED,
    ZERO_PLAYS,
    ZERO_OUT,
    ZERO_ENDS,
    LIMIT_ROUNDS,
    LIMIT_TURNS,
    ORDER_RANDOM,
    ORDER_FIXED,
    READING_COUNT,
} Reading;

/* One reading of every rule, as a set. */
typedef struct {
    uint32_t readings;
} Rules;

enum {
    DEFAULT_READINGS = 1 << START_FIRST | 1 << BONUS_BEFORE | 1 << RENT_FULL | 1 << ZERO_PLAYS |
                       1 << LIMIT_ROUNDS | 1 << ORDER_RANDOM,
};
#define DEFAULT_RULES ((Rules){DEFAULT_READINGS})

static inline bool rules_have(Rules rules, Reading reading)
{
    return rules.readings >> reading & 1;
}

/* The same rules, but with `reading` in place of its rule's current one. */
Rules rules_with(Rules rules, Reading reading);
Rule reading_rule(Reading reading);
/* The names that options and data formats use, such as "zero" and "zero=out". */
const char *rule_name(Rule rule);
const char *reading_name(Reading reading);
/* What follows the equals sign. */
const char *reading_value(Reading reading);
