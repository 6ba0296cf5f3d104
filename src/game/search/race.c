#include "game/search/race.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stats.h"

typedef struct {
    size_t index;
    Paired wins; /* its own, and the holder's */
} Runner;

typedef struct {
    const Race *race;
    Runner *runners; /* those still in, the holder first */
    size_t count;
    uint64_t chunk;
    uint64_t games;       /* that each of them has played */
    uint64_t done, total; /* by all together */
} Heat;

/* The result says who won what: a row of `chunk` games for each runner. */
static void play(const void *context, Span span, void *result)
{
    const Heat *heat = context;
    const Player player = heat->race->player;
    Settings settings = *heat->race->settings;
    Match *matches = memory_resize(NULL, span.count, sizeof *matches);
    for (size_t place = 0; place < heat->count; place++) {
        settings.lineup.strategies[player] = heat->race->runners[heat->runners[place].index];
        matches_start(matches, span.count, &settings, span.first);
        matches_play_out(matches, span.count, player);
        for (uint64_t i = 0; i < span.count; i++)
            ((bool *)result)[place * heat->chunk + i] = match_won_by(&matches[i], player);
    }
    free(matches);
}

static bool count_wins(void *context, Span span, const void *result)
{
    Heat *heat = context;
    const bool *holder_won = result;
    for (size_t place = 0; place < heat->count; place++) {
        Runner *runner = &heat->runners[place];
        const bool *won = holder_won + place * heat->chunk;
        for (uint64_t i = 0; i < span.count; i++)
            paired_add(&runner->wins, won[i], holder_won[i]);
    }
    heat->games += span.count;
    heat->done += span.count * heat->count;
    progress_report(heat->race->progress, MIN(heat->done, heat->total), heat->total);
    return true;
}

static int compare_runners(const void *first, const void *second)
{
    const Runner *one = first;
    const Runner *other = second;
    const double lead = paired_first_share(one->wins) - paired_first_share(other->wins);
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    return one->index < other->index ? -1 : 1;
}

static size_t survivors(size_t count)
{
    return 1 + (count - 1) / 3;
}

bool race_run(const Race *race, Span games, Workers workers, RaceResult *result)
{
    Heat heat = {race, memory_new(race->count, sizeof(Runner)), race->count,
                 .chunk = batch_chunk(race->settings), .total = games.count};
    for (size_t index = 0; index < race->count; index++)
        heat.runners[index].index = index;
    uint64_t heats = 0;
    for (size_t count = race->count; count > 1; count = survivors(count))
        heats++;
    bool whole = true;
    for (; whole && heat.count > 1; heat.count = survivors(heat.count)) {
        const Span span = {games.first + heat.games, howmany(games.count, heats * heat.count)};
        whole =
            parallel_run(&(ParallelJob){span, heat.chunk, heat.chunk * heat.count * sizeof(bool),
                                        &heat, play, count_wins},
                         workers);
        qsort(heat.runners + 1, heat.count - 1, sizeof(Runner), compare_runners);
    }
    const Runner *best = &heat.runners[race->count > 1];
    if (paired_lead(best->wins) <= 0 || paired_p_value(best->wins) >= STATS_LEVEL)
        best = &heat.runners[0];
    *result = (RaceResult){best->index, paired_first_share(best->wins)};
    free(heat.runners);
    return whole;
}
