#include "game/search/candidates.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/memory.h"

static int compare_values(const void *one, const void *other)
{
    return *(const int32_t *)one - *(const int32_t *)other;
}

/* An amount that three squares in four stay within, so that huge ones do not set the scale. */
static int32_t usual_stake(const Prices *prices)
{
    int32_t stakes[SQUARES];
    for (int square = 0; square < SQUARES; square++)
        stakes[square] = MAX(prices->price[square], 2 * prices->rent[square]);
    qsort(stakes, SQUARES, sizeof *stakes, compare_values);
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
    const Term *early = strategy_term(strategy, CONDITION_EARLY);
    Plan plan = {.last_round = early ? early->value : 0};
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(strategy, prices, square);
        plan.level[square] =
            (uint8_t)(threshold == NEVER ? LEVEL_NEVER : levels_met(levels, threshold) - 1);
    }
    return plan;
}

Plan plan_moved(Plan plan, int from, int to)
{
    for (int square = 0; square < SQUARES; square++)
        if (plan.level[square] == from)
            plan.level[square] = (uint8_t)to;
    return plan;
}

Strategy plan_strategy(const Levels *levels, const Plan *plan)
{
    int32_t thresholds[SQUARES];
    for (int square = 0; square < SQUARES; square++)
        thresholds[square] = levels->threshold[plan->level[square]];
    Strategy strategy = strategy_blank();
    strategy_set(&strategy, term_of_plan(thresholds));
    if (plan->last_round > 0)
        strategy_set(&strategy, term_of(CONDITION_EARLY, plan->last_round));
    return strategy;
}

/* The number from `low` to `high` that a person would pick: 70 of 64 to 71. */
static int32_t roundest(int32_t low, int32_t high)
{
    for (int32_t power = MAX_AMOUNT; power >= 10; power /= 10)
        for (int32_t step = power; step >= power / 2; step /= 2)
            if (high / step * step >= low)
                return high / step * step;
    return high;
}

static void add(ShortTerms *terms, Condition condition, int32_t value)
{
    const Term *last = terms->count > 0 ? &terms->terms[terms->count - 1] : NULL;
    if (!last || last->condition != condition || last->value != value)
        terms->terms[terms->count++] = term_of(condition, value);
}

/* The least value at which a condition's answer on this square is not what it is at 0. */
static int32_t turning_point(Condition condition, int32_t price, int32_t rent)
{
    if (condition != CONDITION_INVESTOR)
        return condition == CONDITION_DEMANDING ? rent : price;
    const int32_t past_all = CONDITIONS[condition].high + 1;
    return price == 0 ? past_all : MIN(100 * rent / price + 1, past_all);
}

/* A value for each way in which the condition can split a board, or for each twentieth of the
 * squares of many boards. */
static void add_splits(ShortTerms *terms, Condition condition, const Prices *boards,
                       int board_count)
{
    const int count = board_count * SQUARES;
    int32_t *points = memory_new((size_t)count, sizeof *points);
    for (int i = 0; i < count; i++)
        points[i] = turning_point(condition, boards[i / SQUARES].price[i % SQUARES],
                                  boards[i / SQUARES].rent[i % SQUARES]);
    qsort(points, (size_t)count, sizeof *points, compare_values);
    for (int cut = board_count; cut < count; cut += board_count) {
        const int32_t low = points[cut - 1 - board_count / 2];
        const int32_t high = points[cut + board_count / 2] - 1;
        if (low <= high)
            add(terms, condition, roundest(low, high));
    }
    free(points);
}

void short_terms_for(const Prices *boards, int board_count, const Levels *levels, ShortTerms *terms)
{
    static const int32_t last_rounds[] = {1, 2, 3, 5, 7, 10, 15, 20, 30, 50};
    terms->count = 0;
    /* Buying nothing comes first, so that it wins a tie with a reserve that is never met. */
    add(terms, CONDITION_THRIFTY, 0);
    add_splits(terms, CONDITION_DEMANDING, boards, board_count);
    for (int level = 1; level < LEVEL_NEVER; level++)
        add(terms, CONDITION_CAUTIOUS, levels->threshold[level]);
    add_splits(terms, CONDITION_INVESTOR, boards, board_count);
    add_splits(terms, CONDITION_THRIFTY, boards, board_count);
    for (size_t i = 0; i < COUNT_OF(last_rounds); i++)
        add(terms, CONDITION_EARLY, last_rounds[i]);
}
