#include "game/study/summary.h"

#include <string.h>

#include "base/macros.h"

static bool goes_before(PlayedGame one, PlayedGame other, bool longer)
{
    return longer ? one.outcome.turns > other.outcome.turns
                  : one.outcome.turns < other.outcome.turns;
}

/* `seen` games have been offered before. Of equals, the earlier stays. */
static void offer(PlayedGame *extremes, uint64_t seen, PlayedGame played, bool longer)
{
    size_t place = (size_t)MIN(seen, EXTREMES_KEPT);
    for (; place > 0 && goes_before(played, extremes[place - 1], longer); place--)
        if (place < EXTREMES_KEPT)
            extremes[place] = extremes[place - 1];
    if (place < EXTREMES_KEPT)
        extremes[place] = played;
}

void summary_add(BatchSummary *summary, Span span, const Outcome *outcomes)
{
    tally_add(&summary->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count; i++) {
        const PlayedGame played = {span.first + i, outcomes[i]};
        lengths_add(&summary->rounds, played.outcome.rounds);
        if (!played.outcome.timeout)
            lengths_add(&summary->rounds_in_time, played.outcome.rounds);
        if (played.game <= FIRST_KEPT) {
            summary->first[played.game - 1] = played;
        } else {
            offer(summary->shortest, played.game - 1 - FIRST_KEPT, played, false);
            offer(summary->longest, played.game - 1 - FIRST_KEPT, played, true);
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
