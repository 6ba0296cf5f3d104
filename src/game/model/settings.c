#include "game/model/settings.h"

Lineup lineup_default(void)
{
    return (Lineup){.strategies = {strategy_of(CONDITION_IMPULSIVE),
                                   strategy_of(CONDITION_DEMANDING),
                                   strategy_of(CONDITION_CAUTIOUS), strategy_of(CONDITION_RANDOM)},
                    .count = 4};
}

int lineup_find(const Lineup *lineup, Condition condition, Player *found)
{
    int count = 0;
    for (Player player = 0; player < lineup->count; player++) {
        if (strategy_has(&lineup->strategies[player], condition)) {
            *found = player;
            count++;
        }
    }
    return count;
}
