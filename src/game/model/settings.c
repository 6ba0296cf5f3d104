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

void settings_set_balances(Settings *settings, const uint32_t *balances)
{
    bool differ = false;
    settings->balance = 0;
    for (Player player = 0; player < settings->lineup.count; player++) {
        differ |= balances[player] != balances[0];
        settings->balance = MAX(settings->balance, balances[player]);
    }
    for (Player player = 0; player < settings->lineup.count; player++)
        settings->balances[player] = differ ? balances[player] : 0;
}
