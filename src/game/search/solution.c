#include "game/search/solution.h"

#include "game/play/batch.h"

enum {
    USUAL_GAMES = 200000,
    FEWEST_USUAL_GAMES = 1000,
    CHUNKS_IN_BLOCK = 40,
    MOST_IN_BLOCK = 10000
};

static const double SEARCH_PART = 0.9; /* of the time */

/* Some games, as one entrant played them. */
typedef struct {
    Player player;
    uint64_t first;
    Tally *tally;
    bool won[MOST_IN_BLOCK];
} GameBlock;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    GameBlock *block = context;
    tally_add(block->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count; i++)
        block->won[span.first - block->first + i] = outcomes[i].winner == block->player;
    return true;
}

/* It is brief and cannot be stopped, so the entrants have always played the same games. */
static void measure_block(const Settings *settings, uint32_t threads, Solution *solution)
{
    const uint64_t done = solution->tallies[0].games;
    const uint64_t size = MIN(CHUNKS_IN_BLOCK * batch_chunk(settings), MOST_IN_BLOCK);
    const Span span = {done + 1, MIN(size, solution->asked - done)};
    GameBlock blocks[ENTRANT_COUNT];
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        const Settings tried = solution_settings(solution, settings, entrant);
        blocks[entrant] =
            (GameBlock){solution->player, span.first, &solution->tallies[entrant], {0}};
        batch_run(&tried, span, (Workers){threads, NULL}, take_outcomes, &blocks[entrant]);
    }
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++)
        for (uint64_t i = 0; i < span.count; i++)
            paired_add(&solution->best_against[entrant], blocks[ENTRANT_BEST].won[i],
                       blocks[entrant].won[i]);
}

bool solution_find(const SearchJob *job, Workers workers, Progress progress, Solution *solution)
{
    const uint64_t usual = CLAMP((uint64_t)USUAL_GAMES * DEFAULT_LIMIT / job->settings->limit,
                                 FEWEST_USUAL_GAMES, USUAL_GAMES);
    *solution = (Solution){job->player, .asked = job->games ? job->games : usual};
    solution->searched =
        search_run(job, workers, progress_stage(&progress, SEARCH_PART), &solution->search);
    const Progress measuring = solution->searched ? progress_stage(&progress, 1) : NO_PROGRESS;
    do {
        measure_block(job->settings, workers.threads, solution);
        progress_report(measuring, solution->tallies[0].games, solution->asked);
    } while (solution->tallies[0].games < solution->asked && !workers_stopped(workers));
    return solution_is_whole(solution);
}

bool solution_is_whole(const Solution *solution)
{
    return solution->searched && solution->tallies[0].games == solution->asked;
}

Settings solution_settings(const Solution *solution, const Settings *settings, Entrant entrant)
{
    Settings tried = *settings;
    if (entrant != ENTRANT_BEFORE)
        tried.lineup.strategies[solution->player] =
            entrant == ENTRANT_BEST ? solution->search.best : solution->search.simple;
    return tried;
}
