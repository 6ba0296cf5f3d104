#include "game/model/rules.h"

#include <string.h>

static const struct {
    Rule rule;
    const char *name;
} READINGS[READING_COUNT] = {
    [START_FIRST] = {RULE_START, "start=first"},
    [START_OUTSIDE] = {RULE_START, "start=outside"},
    [BONUS_BEFORE] = {RULE_BONUS_PAID, "bonus-paid=before"},
    [BONUS_AFTER] = {RULE_BONUS_PAID, "bonus-paid=after"},
    [RENT_FULL] = {RULE_RENT, "rent=full"},
    [RENT_CAPPED] = {RULE_RENT, "rent=capped"},
    [ZERO_PLAYS] = {RULE_ZERO, "zero=plays"},
    [ZERO_OUT] = {RULE_ZERO, "zero=out"},
    [ZERO_ENDS] = {RULE_ZERO, "zero=ends"},
    [LIMIT_ROUNDS] = {RULE_LIMIT, "limit=rounds"},
    [LIMIT_TURNS] = {RULE_LIMIT, "limit=turns"},
    [ORDER_RANDOM] = {RULE_ORDER, "order=random"},
    [ORDER_FIXED] = {RULE_ORDER, "order=fixed"},
};

Rules rules_with(Rules rules, Reading reading)
{
    for (Reading other = 0; other < READING_COUNT; other++)
        if (reading_rule(other) == reading_rule(reading))
            rules.readings &= ~(1U << other);
    rules.readings |= 1U << reading;
    return rules;
}

Rule reading_rule(Reading reading)
{
    return READINGS[reading].rule;
}

const char *rule_name(Rule rule)
{
    static const char *const names[RULE_COUNT] = {"start", "bonus-paid", "rent",
                                                  "zero",  "limit",      "order"};
    return names[rule];
}

const char *reading_name(Reading reading)
{
    return READINGS[reading].name;
}

const char *reading_value(Reading reading)
{
    return strchr(reading_name(reading), '=') + 1;
}
