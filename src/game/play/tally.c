#include "game/play/tally.h"

#include "base/stats.h"
#include "base/top_list.h"

void tally_add(Tally *tally, const Outcome *outcomes, uint64_t count)
{
    tally->games += count;
    for (const Outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        tally->timeouts += outcome->timeout;
        tally->rounds += outcome->rounds;
        tally->turns += outcome->turns;
        tally->wins[outcome->winner]++;
        tally->timeout_wins[outcome->winner] += outcome->timeout;
        tally->seat_wins[outcome->seat]++;
    }
}

void tally_add_long(Tally *tally, uint32_t length, const Outcome *outcomes, uint64_t count)
{
    for (uint64_t i = 0; i < count && length > 0; i++)
        tally->long_games += outcomes[i].rounds > length;
}

void tally_merge(Tally *total, const Tally *part)
{
    total->games += part->games;
    total->timeouts += part->timeouts;
    total->long_games += part->long_games;
    total->rounds += part->rounds;
    total->turns += part->turns;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        total->wins[player] += part->wins[player];
        total->timeout_wins[player] += part->timeout_wins[player];
        total->seat_wins[player] += part->seat_wins[player];
    }
}

static bool wins_more(const void *player, const void *other, const void *context)
{
    const uint64_t *wins = context;
    return wins[*(const Player *)player] > wins[*(const Player *)other];
}

Ranking tally_rank(const Tally *tally, Player players)
{
    const uint64_t *wins = tally->wins;
    Ranking ranking = {.leaders = 0};
    const TopList order = {ranking.order, players, sizeof(Player), wins_more, wins};
    for (Player player = 0; player < players; player++)
        top_list_offer(&order, player, &player);
    for (Player player = 0; player < players && tally->games > 0; player++)
        if (wins[player] == wins[ranking.order[0]])
            ranking.leaders++;
    ranking.p_value = stats_even_test(wins[ranking.order[0]], wins[ranking.order[1]]);
    ranking.decided = ranking.p_value < STATS_LEVEL;
    return ranking;
}

double tally_share(const Tally *tally, Player player)
{
    return stats_share(tally->wins[player], tally->games);
}

double tally_mean_rounds(const Tally *tally)
{
    return stats_share(tally->rounds, tally->games);
}

double tally_mean_turns(const Tally *tally)
{
    return stats_share(tally->turns, tally->games);
}
