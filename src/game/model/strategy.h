/* How a player decides to buy: a set of conditions, all of which must agree. On a board they come
 * down to a threshold for each square, a last round, a coin and a script. */
#pragma once

#include "game/model/condition.h"

typedef struct {
    Policy policy; /* follows from the terms */
    uint8_t term_count;
    Term terms[CONDITION_COUNT]; /* in the order in which they were given */
} Strategy;

/* With no condition yet. */
Strategy strategy_blank(void);
/* The strategy of one condition, with its usual value. */
Strategy strategy_of(Condition condition);
Strategy strategy_of_script(const LuaScript *script);
/* Adds a term, or replaces the one with the same condition. */
void strategy_set(Strategy *strategy, Term term);
/* NULL if it has no such condition. */
const Term *strategy_term(const Strategy *strategy, Condition condition);
bool strategy_has(const Strategy *strategy, Condition condition);

/* The set of squares that no condition rules out on this board. */
uint32_t strategy_squares(const Strategy *strategy, const Prices *prices);
/* What must be left after paying for the square, or NEVER. A script may ask for more. */
int32_t strategy_threshold(const Strategy *strategy, const Prices *prices, int square);
/* For a purchase that it declined: the first condition that forbids it, or else the coin's. */
Condition strategy_objection(const Strategy *strategy, const Prices *prices, Purchase purchase);

/* Whether it would toss its coin or buy, on a square that is not ruled out. It is a macro so that
 * it serves a vector of matches too. */
#define POLICY_ALLOWS(left, reserve, round, last_round)                                            \
    (((left) >= (reserve)) & ((round) <= (last_round)))

static inline bool policy_allows(const Policy *policy, Purchase purchase)
{
    return POLICY_ALLOWS(purchase.left, policy->reserve[purchase.square], purchase.round,
                         policy->last_round);
}

static inline bool policy_coin_always_refuses(const Policy *policy)
{
    return policy->tosses && policy->percent == 0;
}

static inline Purchase purchase_of(const Prices *prices, int32_t square, int64_t funds,
                                   uint32_t round)
{
    const int32_t price = prices->price[square];
    return (Purchase){square, price, prices->rent[square], funds - price, round};
}
