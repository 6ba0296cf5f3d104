#include "life/study/world_history.h"

/* End gives up on a board after this many generations, or sooner if they take this many words. */
static const uint64_t BOARD_GENERATIONS = 1000000;
static const uint64_t BOARD_WORDS = UINT64_C(1) << 33;

void world_history_start(WorldHistory *history, const World *start, LifeRule rule)
{
    history->bounded = world_is_bounded(start);
    if (history->bounded)
        history->board = life_history_new(cells_copy(&start->cells), rule);
    else
        plane_history_start(&history->plane, start->plane, rule);
}

void world_history_free(WorldHistory *history)
{
    if (history->bounded)
        life_history_free(&history->board);
    else
        plane_history_free(&history->plane);
}

uint64_t world_history_generation(const WorldHistory *history)
{
    return history->bounded ? history->board.generation : history->plane.generation;
}

/* A board goes on looking for a repeat however far it is advanced, so giving up is not final. */
static Ending board_ending(const LifeHistory *history)
{
    const CycleDetector *detector = &history->detector;
    const Fate fate = life_history_fate(history);
    const uint64_t patience =
        MIN(BOARD_GENERATIONS, BOARD_WORDS / cells_word_count(&history->evolution.now));
    if (fate != FATE_OPEN)
        return (Ending){.fate = fate,
                        .since = detector->since,
                        .period = detector->period,
                        .noticed = detector->noticed};
    if (detector->period > 0)
        return (Ending){.fate = FATE_OPEN, .noticed = detector->noticed};
    return (Ending){.fate = history->generation >= patience ? FATE_UNKNOWN : FATE_OPEN,
                    .noticed = MAX(patience, history->generation)};
}

Ending world_history_ending(const WorldHistory *history)
{
    if (history->bounded)
        return board_ending(&history->board);
    const Ending ending = history->plane.search.ending;
    return history->plane.generation >= ending.noticed ? ending
                                                       : (Ending){.noticed = ending.noticed};
}

bool world_history_approach(WorldHistory *history, uint64_t target)
{
    const uint64_t now = world_history_generation(history);
    if (target == WORLD_HISTORY_END && !history->bounded &&
        history->plane.search.ending.fate == FATE_OPEN) {
        plane_history_search(&history->plane);
        return true;
    }
    if (target == WORLD_HISTORY_END)
        target = MAX(world_history_ending(history).noticed, now);
    target = MIN(target, LIFE_MAX_GENERATIONS);
    if (target == now)
        return false;
    if (history->bounded)
        life_history_approach(&history->board, target);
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
    return history->bounded ? (Population){0, life_history_population(&history->board)}
                            : world_population(&now);
}

double world_history_population_at(const WorldHistory *history, uint64_t generation)
{
    return history->bounded
               ? (double)cycle_detector_population(&history->board.detector, generation)
               : plane_history_population(&history->plane, generation);
}
