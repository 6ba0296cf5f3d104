/* A plan's cost is the evidence against each square's threshold, plus a price for everything that
 * makes the plan longer to say. Evidence is half the square of the standard errors by which a level
 * trails the square's best, so a price of 2 is paid off by a lead of two standard errors. */
#include "game/search/simplest.h"

#include <math.h>

static const double PRICE_OF_AMOUNT = 6;
static const double PRICE_OF_ALWAYS_OR_NEVER = 3;
static const double PRICE_OF_CHANGE = 2; /* from one square to the next, in the order of rent */
/* A share of the games too small to matter, however many games make it certain. */
static const double TRIFLE = 0.0001;

typedef struct {
    int order[SQUARES];              /* by rising rent */
    double against[SQUARES][LEVELS]; /* by place in that order */
} Evidence;

static Evidence evidence_of(const Gains *gains, const Prices *prices)
{
    Evidence evidence;
    for (int square = 0; square < SQUARES; square++) {
        int place = square;
        for (; place > 0 && prices->rent[evidence.order[place - 1]] > prices->rent[square]; place--)
            evidence.order[place] = evidence.order[place - 1];
        evidence.order[place] = square;
    }
    const double trifle = fmax(TRIFLE * (double)gains->games, 1);
    for (int place = 0; place < SQUARES; place++) {
        const int square = evidence.order[place];
        const int best = gains_best_level(gains, square);
        for (int level = 0; level < LEVELS; level++) {
            const double lead = (double)gains_lead(gains, square, best, level);
            const double variance = gains_variance(gains, square, best, level) + trifle * trifle;
            evidence.against[place][level] = lead * lead / variance / 2;
        }
    }
    return evidence;
}

typedef struct {
    Plan plan;
    double cost;
} PricedPlan;

static const PricedPlan *cheapest_of(const PricedPlan *plans, int count)
{
    const PricedPlan *cheapest = plans;
    for (const PricedPlan *plan = plans; plan < plans + count; plan++)
        cheapest = plan->cost < cheapest->cost ? plan : cheapest;
    return cheapest;
}

/* The cheapest plan from a set of levels. It grows a square at a time, and keeps for each level
 * the cheapest beginning that ends on it. */
static PricedPlan cheapest_with(const Evidence *evidence, uint32_t set)
{
    uint8_t levels[MOST_LEVELS_IN_PLAN];
    int count = 0;
    double price = 0;
    for (; set; set &= set - 1) {
        const int level = __builtin_ctz(set);
        levels[count++] = (uint8_t)level;
        price += level == LEVEL_ALWAYS || level == LEVEL_NEVER ? PRICE_OF_ALWAYS_OR_NEVER
                                                               : PRICE_OF_AMOUNT;
    }
    PricedPlan ending_on[MOST_LEVELS_IN_PLAN] = {0};
    for (int place = 0; place < SQUARES; place++) {
        PricedPlan changed = *cheapest_of(ending_on, count);
        changed.cost += PRICE_OF_CHANGE;
        for (int i = 0; i < count; i++) {
            if (changed.cost < ending_on[i].cost)
                ending_on[i] = changed;
            ending_on[i].plan.level[evidence->order[place]] = levels[i];
            ending_on[i].cost += evidence->against[place][levels[i]];
        }
    }
    PricedPlan cheapest = *cheapest_of(ending_on, count);
    cheapest.cost += price;
    return cheapest;
}

Plan simplest_plan(const Gains *gains, const Prices *prices)
{
    const Evidence evidence = evidence_of(gains, prices);
    PricedPlan best = {.cost = INFINITY};
    for (uint32_t set = 1; set < 1U << LEVELS; set++) {
        if (__builtin_popcount(set) > MOST_LEVELS_IN_PLAN)
            continue;
        const PricedPlan plan = cheapest_with(&evidence, set);
        best = plan.cost < best.cost ? plan : best;
    }
    return best.plan;
}
