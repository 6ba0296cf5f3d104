/* How the games of a study begin: afresh, or at a position. */
#pragma once

#include "game/model/position.h"

/* False for a player who is already out. */
static inline bool start_has_player(const Settings *settings, Player player)
{
    for (Seat seat = 0; settings->start && seat < settings->lineup.count; seat++)
        if (settings->start->seats[seat].player == player)
            return !settings->start->seats[seat].out;
    return true;
}

/* False if each game draws a board of its own; `*prices` is then that of the first. */
static inline bool start_prices(const Settings *settings, Prices *prices)
{
    Match match;
    match_start(&match, settings, 1, (GivenDraws){0});
    *prices = match.prices;
    return !settings->random_board.used || settings->random_board.same;
}

static inline uint32_t start_round(const Settings *settings)
{
    return settings->start ? settings->start->round : 1;
}
