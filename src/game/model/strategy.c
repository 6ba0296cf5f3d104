#include "game/model/strategy.h"

static Policy policy_of(const Term *terms, size_t count)
{
    Policy policy = {.last_round = UINT32_MAX};
    for (const Term *term = terms; term < terms + count; term++)
        if (CONDITIONS[term->condition].tighten)
            CONDITIONS[term->condition].tighten(term, &policy);
    return policy;
}

static uint32_t squares_of(const Term *terms, size_t count, const Prices *prices)
{
    uint32_t squares = ALL_SQUARES;
    for (const Term *term = terms; term < terms + count; term++)
        if (CONDITIONS[term->condition].squares)
            squares &= CONDITIONS[term->condition].squares(term, prices);
    return squares;
}

Strategy strategy_blank(void)
{
    return (Strategy){.policy = policy_of(&(Term){0}, 0)};
}

Strategy strategy_of(Condition condition)
{
    Strategy strategy = strategy_blank();
    strategy_set(&strategy, (Term){.condition = condition});
    return strategy;
}

Strategy strategy_of_script(const LuaScript *script)
{
    Strategy strategy = strategy_blank();
    strategy_set(&strategy, (Term){.condition = CONDITION_SCRIPT, .script = script});
    return strategy;
}

static uint8_t place_of(const Strategy *strategy, Condition condition)
{
    uint8_t place = 0;
    while (place < strategy->term_count && strategy->terms[place].condition != condition)
        place++;
    return place;
}

void strategy_set(Strategy *strategy, Term term)
{
    if (!term.has_value)
        term.value = CONDITIONS[term.condition].usual;
    const uint8_t place = place_of(strategy, term.condition);
    strategy->terms[place] = term;
    if (place == strategy->term_count)
        strategy->term_count++;
    strategy->policy = policy_of(strategy->terms, strategy->term_count);
}

const Term *strategy_term(const Strategy *strategy, Condition condition)
{
    return strategy_has(strategy, condition) ? &strategy->terms[place_of(strategy, condition)]
                                             : NULL;
}

bool strategy_has(const Strategy *strategy, Condition condition)
{
    return place_of(strategy, condition) < strategy->term_count;
}

uint32_t strategy_squares(const Strategy *strategy, const Prices *prices)
{
    return squares_of(strategy->terms, strategy->term_count, prices);
}

int32_t strategy_threshold(const Strategy *strategy, const Prices *prices, int square)
{
    return strategy_squares(strategy, prices) >> square & 1 ? strategy->policy.reserve[square]
                                                            : NEVER;
}

Condition strategy_objection(const Strategy *strategy, const Prices *prices, Purchase purchase)
{
    Condition coin = CONDITION_COUNT;
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const Term *term = strategy_term(strategy, condition);
        if (!term)
            continue;
        const Policy alone = policy_of(term, 1);
        if (!(squares_of(term, 1, prices) >> purchase.square & 1) ||
            !policy_allows(&alone, purchase))
            return condition;
        if (alone.tosses)
            coin = condition;
    }
    return coin;
}
