#include "game/design/design.h"

#include <string.h>

enum { GAMES_AFTER_STOP = 50000 };

Design design_of(const Settings *settings, const Goal *goal, uint64_t games)
{
    return (Design){.original = *settings, .changed = *settings, .goal = *goal, .games = games};
}

Trials design_trials(const Design *design, Workers workers)
{
    return (Trials){&design->original, design->goal, .workers = workers};
}

/* Brings the tally up to the seed's first `games`. False if they were stopped. */
static bool play(const Design *design, uint64_t games, Workers workers, Tally *tally)
{
    const Trials trials = design_trials(design, workers);
    return trials_play(&trials, &design->changed.board.prices,
                       (Span){tally->games + 1, games - MIN(tally->games, games)}, tally);
}

/* False if there is no more to do: it meets the goal, or was stopped. */
static bool falls_short(Design *design, Workers workers)
{
    design->stopped = !play(design, design->games, workers, &design->before);
    design->after = design->before;
    return !design->stopped && !design_reached(design);
}

void design_assess(Design *design, Workers workers)
{
    if (!falls_short(design, workers))
        return;
    design->hint = hint_find(design_trials(design, workers), design->games);
    design->stopped = workers_stopped(workers);
    design->hinted = !design->stopped;
}

bool design_search(Design *design, Workers workers, Progress progress)
{
    design->balanced = true;
    if (!falls_short(design, workers))
        return false;
    balance_search(design_trials(design, workers), design->games, progress,
                   &design->changed.board.prices);
    design->stopped = workers_stopped(workers);
    return !design_same(&design->original, &design->changed);
}

void design_balance(Design *design, Workers workers, Progress progress)
{
    if (!design_search(design, workers, progress))
        return;
    design->after = (Tally){0};
    if (play(design, design->games, workers, &design->after))
        return;
    design->stopped = true;
    play(design, MIN(trials_affordable(GAMES_AFTER_STOP, &design->before), design->games),
         (Workers){.threads = workers.threads}, &design->after);
}

bool design_reached(const Design *design)
{
    return goal_met(&design->goal, &design->after, design->changed.lineup.count);
}

bool design_plays_alike(const Settings *one, const Settings *other)
{
    return one->balance == other->balance && one->bonus == other->bonus &&
           memcmp(&one->board.prices, &other->board.prices, sizeof one->board.prices) == 0;
}

bool design_same(const Settings *one, const Settings *other)
{
    for (int square = 0; square < SQUARES; square++)
        if (strcmp(one->board.names[square], other->board.names[square]) != 0)
            return false;
    return design_plays_alike(one, other);
}
