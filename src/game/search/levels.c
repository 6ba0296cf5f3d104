#include "game/search/levels.h"

#include "base/figure.h"

/* An amount that three squares in four stay within, so that a few huge ones do not set the scale.
 */
static int32_t usual_stake(const Prices *prices)
{
    int32_t stakes[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        const int32_t stake = MAX(prices->price[square], 2 * prices->rent[square]);
        int place = square;
        for (; place > 0 && stakes[place - 1] > stake; place--)
            stakes[place] = stakes[place - 1];
        stakes[place] = stake;
    }
    return stakes[SQUARES * 3 / 4 - 1];
}

Levels levels_for(const Prices *prices)
{
    static const int32_t units[LEVEL_NEVER] = {0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 35, 50};
    const int32_t unit = (int32_t)figure_round_step((uint64_t)usual_stake(prices) / 15);
    Levels levels = {.threshold[LEVEL_NEVER] = NEVER};
    for (int level = 0; level < LEVEL_NEVER; level++)
        levels.threshold[level] = MIN(units[level] * unit, MAX_AMOUNT);
    return levels;
}

int levels_met(const Levels *levels, int64_t left)
{
    int count = 0;
    while (count < LEVEL_NEVER && levels->threshold[count] <= left)
        count++;
    return count;
}

Plan plan_from(const Levels *levels, const Strategy *strategy, const Prices *prices)
{
    Plan plan;
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(strategy, prices, square);
        plan.level[square] =
            (uint8_t)(threshold == NEVER ? LEVEL_NEVER : levels_met(levels, threshold) - 1);
    }
    return plan;
}

int plan_level_count(const Plan *plan)
{
    uint32_t used = 0;
    for (int square = 0; square < SQUARES; square++)
        used |= 1U << plan->level[square];
    return __builtin_popcount(used);
}

Strategy plan_strategy(const Levels *levels, const Plan *plan)
{
    int32_t thresholds[SQUARES];
    for (int square = 0; square < SQUARES; square++)
        thresholds[square] = levels->threshold[plan->level[square]];
    Strategy strategy = strategy_blank();
    strategy_set(&strategy, term_of_plan(thresholds));
    return strategy;
}
