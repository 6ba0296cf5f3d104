#include "game/search/stand_in.h"

#include "game/search/search.h"

bool stand_in_find(const Match *match, Player player, uint32_t effort, Workers workers,
                   Progress progress, StandIn *stand_in)
{
    Settings settings = *match->settings;
    settings.random_board.used = false;
    settings.board.prices = match->prices;
    /* Nearly every purchase comes early, so longer games would cost much and teach little. */
    settings = settings_cut_short(&settings, DEFAULT_LIMIT);
    Search search;
    if (!search_run(&(SearchJob){&settings, player, .effort = effort}, workers, progress, &search))
        return false;
    *stand_in = (StandIn){player, search.best};
    return true;
}

Settings stand_in_settings(const Settings *settings, const StandIn *stand_in)
{
    Settings played = *settings;
    if (stand_in->player != NOBODY)
        played.lineup.strategies[stand_in->player] = stand_in->strategy;
    return played;
}

Match stand_in_match(const Match *match, const Settings *played)
{
    Match copy = *match;
    copy.settings = played;
    match_refresh(&copy);
    return copy;
}
