#include "game/design/design.h"

#include <string.h>

enum { GAMES_AFTER_STOP = 50000 };

Design design_of(const Settings *settings, const Goal *goal, uint64_t games)
{
    return (Design){.original = *settings, .changed = *settings, .goal = *goal, .games = games};
}

static void play_original(Design *design, Workers workers)
{
    design->stopped = !trials_play(&design->original, &design->goal, &design->original.board.prices,
                                   (Span){1, design->games}, workers, &design->before);
    design->after = design->before;
}

void design_assess(Design *design, Workers workers)
{
    play_original(design, workers);
    if (design->stopped || design_reached(design))
        return;
    design->hint = hint_find(&design->original, &design->goal, design->games, workers);
    design->stopped = workers_stopped(workers);
    design->hinted = !design->stopped;
}

bool design_search(Design *design, Workers workers, Progress progress)
{
    design->balanced = true;
    play_original(design, workers);
    if (design->stopped || design_reached(design))
        return false;
    balance_search(&design->original, &design->goal, design->games, workers, progress,
                   &design->changed.board.prices);
    design->stopped = workers_stopped(workers);
    return !design_same(&design->original, &design->changed);
}

void design_balance(Design *design, Workers workers, Progress progress)
{
    if (!design_search(design, workers, progress))
        return;
    const Settings *changed = &design->changed;
    design->after = (Tally){0};
    if (trials_play(changed, &design->goal, &changed->board.prices, (Span){1, design->games},
                    workers, &design->after))
        return;
    design->stopped = true;
    const uint64_t least = MIN(trials_affordable(GAMES_AFTER_STOP, &design->before), design->games);
    const uint64_t played = design->after.games;
    trials_play(changed, &design->goal, &changed->board.prices,
                (Span){played + 1, least - MIN(played, least)},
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
