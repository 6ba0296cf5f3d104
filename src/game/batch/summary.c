#include "game/batch/summary.h"

#include <string.h>

#include "base/macros.h"
#include "base/top_list.h"

static bool is_shorter(const void *game, const void *other, const void *context)
{
    (void)context;
    return ((const PlayedGame *)game)->outcome.turns < ((const PlayedGame *)other)->outcome.turns;
}

static bool is_longer(const void *game, const void *rival, const void *context)
{
    return is_shorter(rival, game, context);
}

void summary_add(BatchSummary *summary, Span span, const Outcome *outcomes)
{
    const TopList shortest = {summary->shortest, EXTREMES_KEPT, sizeof(PlayedGame), is_shorter,
                              NULL};
    const TopList longest = {summary->longest, EXTREMES_KEPT, sizeof(PlayedGame), is_longer, NULL};
    tally_add(&summary->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count; i++) {
        const PlayedGame played = {span.first + i, outcomes[i]};
        lengths_add(&summary->rounds, played.outcome.rounds);
        if (!played.outcome.timeout)
            lengths_add(&summary->rounds_in_time, played.outcome.rounds);
        if (played.game <= FIRST_KEPT) {
            summary->first[played.game - 1] = played;
        } else {
            const size_t kept = (size_t)MIN(played.game - 1 - FIRST_KEPT, EXTREMES_KEPT);
            top_list_offer(&shortest, kept, &played);
            top_list_offer(&longest, kept, &played);
        }
    }
}

size_t summary_games(const BatchSummary *summary, PlayedGame *games)
{
    size_t count = (size_t)MIN(summary->tally.games, FIRST_KEPT);
    const size_t extremes = (size_t)MIN(summary->tally.games - count, EXTREMES_KEPT);
    memcpy(games, summary->first, count * sizeof *games);
    for (size_t i = 0; i < extremes; i++) {
        games[count++] = summary->shortest[i];
        bool listed = false;
        for (size_t j = 0; j < extremes; j++)
            listed |= summary->shortest[j].game == summary->longest[i].game;
        if (!listed)
            games[count++] = summary->longest[i];
    }
    return count;
}
