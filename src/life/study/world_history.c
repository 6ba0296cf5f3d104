#include "life/study/world_history.h"

void world_history_start(WorldHistory *history, const World *start, LifeRule rule)
{
    history->bounded = world_is_bounded(start);
    if (history->bounded)
        history->board = board_history_new(cells_copy(&start->cells), rule);
    else
        plane_history_start(&history->plane, start->plane, rule);
}

void world_history_free(WorldHistory *history)
{
    if (history->bounded)
        board_history_free(&history->board);
    else
        plane_history_free(&history->plane);
}

uint64_t world_history_generation(const WorldHistory *history)
{
    return history->bounded ? history->board.generation : history->plane.generation;
}

LifeEnding world_history_ending(const WorldHistory *history)
{
    if (history->bounded)
        return board_history_ending(&history->board);
    const LifeEnding ending = history->plane.search.ending;
    return history->plane.generation >= ending.noticed ? ending
                                                       : (LifeEnding){.noticed = ending.noticed};
}

bool world_history_approach(WorldHistory *history, uint64_t target)
{
    const uint64_t now = world_history_generation(history);
    if (target == WORLD_HISTORY_END && !history->bounded &&
        history->plane.search.ending.kind == LIFE_ENDING_OPEN) {
        plane_history_search(&history->plane);
        return true;
    }
    if (target == WORLD_HISTORY_END)
        target = MAX(world_history_ending(history).noticed, now);
    target = MIN(target, LIFE_MAX_GENERATIONS);
    if (target == now)
        return false;
    if (history->bounded)
        board_history_approach(&history->board, target);
    else
        plane_history_approach(&history->plane, target);
    return history->bounded || history->plane.outcome == PLANE_OK;
}

World world_history_now(const WorldHistory *history)
{
    return history->bounded ? (World){.cells = history->board.evolution.now}
                            : (World){.plane = history->plane.now};
}

bool world_history_before(const WorldHistory *history, World *before)
{
    *before = history->bounded ? (World){.cells = history->board.evolution.before}
                               : (World){.plane = history->plane.before};
    return history->bounded ? history->board.generation > 0 : before->plane.tree != NULL;
}

Population world_history_population(const WorldHistory *history)
{
    const World now = world_history_now(history);
    return history->bounded ? (Population){0, board_history_population(&history->board)}
                            : world_population(&now);
}

double world_history_population_at(const WorldHistory *history, uint64_t generation)
{
    return history->bounded
               ? (double)cycle_detector_population(&history->board.detector, generation)
               : plane_history_population(&history->plane, generation);
}
