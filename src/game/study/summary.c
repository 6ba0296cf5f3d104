#include "game/study/summary.h"

#include <string.h>

#include "base/macros.h"

static bool goes_before(Played one, Played other, bool longer)
{
    return longer ? one.outcome.turns > other.outcome.turns
                  : one.outcome.turns < other.outcome.turns;
}

/* `seen` games have been offered before. Of equals, the earlier stays. */
static void offer(Played *extremes, uint64_t seen, Played played, bool longer)
{
    size_t place = (size_t)MIN(seen, EXTREMES_KEPT);
    for (; place > 0 && goes_before(played, extremes[place - 1], longer); place--)
        if (place < EXTREMES_KEPT)
            extremes[place] = extremes[place - 1];
    if (place < EXTREMES_KEPT)
        extremes[place] = played;
}

void survey_add(Survey *survey, Span span, const Outcome *outcomes)
{
    tally_add(&survey->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count; i++) {
        const Played played = {span.first + i, outcomes[i]};
        lengths_add(&survey->rounds, played.outcome.rounds);
        if (!played.outcome.timeout)
            lengths_add(&survey->rounds_in_time, played.outcome.rounds);
        if (played.game <= FIRST_KEPT) {
            survey->first[played.game - 1] = played;
        } else {
            offer(survey->shortest, played.game - 1 - FIRST_KEPT, played, false);
            offer(survey->longest, played.game - 1 - FIRST_KEPT, played, true);
        }
    }
}

size_t survey_games(const Survey *survey, Played *games)
{
    size_t count = (size_t)MIN(survey->tally.games, FIRST_KEPT);
    const size_t extremes = (size_t)MIN(survey->tally.games - count, EXTREMES_KEPT);
    memcpy(games, survey->first, count * sizeof *games);
    for (size_t i = 0; i < extremes; i++) {
        games[count++] = survey->shortest[i];
        bool listed = false;
        for (size_t j = 0; j < extremes; j++)
            listed |= survey->shortest[j].game == survey->longest[i].game;
        if (!listed)
            games[count++] = survey->longest[i];
    }
    return count;
}
