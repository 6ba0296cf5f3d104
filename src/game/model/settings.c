#include "game/model/settings.h"

Lineup lineup_default(void)
{
    return (Lineup){{strategy_of(TRAIT_IMPULSIVE), strategy_of(TRAIT_DEMANDING),
                     strategy_of(TRAIT_CAUTIOUS), strategy_of(TRAIT_RANDOM)},
                    4};
}

int lineup_find(const Lineup *lineup, Trait trait, Player *found)
{
    int count = 0;
    for (Player player = 0; player < lineup->count; player++) {
        if (strategy_has(&lineup->strategies[player], trait)) {
            *found = player;
            count++;
        }
    }
    return count;
}
