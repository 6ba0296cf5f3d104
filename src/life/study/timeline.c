#include "life/study/timeline.h"

/* End gives up on a board after this many generations, or sooner if they take this many words. */
static const uint64_t BOARD_GENERATIONS = 1000000;
static const uint64_t BOARD_WORDS = UINT64_C(1) << 33;

void timeline_start(Timeline *timeline, const World *start, LifeRule rule)
{
    timeline->bounded = world_is_bounded(start);
    if (timeline->bounded)
        timeline->board = life_history_new(cells_copy(&start->cells), rule);
    else
        plane_history_start(&timeline->plane, start->plane, rule);
}

void timeline_free(Timeline *timeline)
{
    if (timeline->bounded)
        life_history_free(&timeline->board);
    else
        plane_history_free(&timeline->plane);
}

uint64_t timeline_generation(const Timeline *timeline)
{
    return timeline->bounded ? timeline->board.generation : timeline->plane.generation;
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

Ending timeline_ending(const Timeline *timeline)
{
    if (timeline->bounded)
        return board_ending(&timeline->board);
    const Ending ending = timeline->plane.survey.ending;
    return timeline->plane.generation >= ending.noticed ? ending
                                                        : (Ending){.noticed = ending.noticed};
}

bool timeline_approach(Timeline *timeline, uint64_t target)
{
    const uint64_t now = timeline_generation(timeline);
    if (target == TIMELINE_END && !timeline->bounded &&
        timeline->plane.survey.ending.fate == FATE_OPEN) {
        plane_history_survey(&timeline->plane);
        return true;
    }
    if (target == TIMELINE_END)
        target = MAX(timeline_ending(timeline).noticed, now);
    target = MIN(target, LIFE_MAX_GENERATIONS);
    if (target == now)
        return false;
    if (timeline->bounded)
        life_history_approach(&timeline->board, target);
    else
        plane_history_approach(&timeline->plane, target);
    return timeline->bounded || timeline->plane.outcome == PLANE_OK;
}

World timeline_now(const Timeline *timeline)
{
    return timeline->bounded ? (World){.cells = timeline->board.evolution.now}
                             : (World){.plane = timeline->plane.now};
}

bool timeline_before(const Timeline *timeline, World *before)
{
    *before = timeline->bounded ? (World){.cells = timeline->board.evolution.before}
                                : (World){.plane = timeline->plane.before};
    return timeline->bounded ? timeline->board.generation > 0 : before->plane.tree != NULL;
}

Population timeline_population(const Timeline *timeline)
{
    const World now = timeline_now(timeline);
    return timeline->bounded ? (Population){0, life_history_population(&timeline->board)}
                             : world_population(&now);
}

double timeline_population_at(const Timeline *timeline, uint64_t generation)
{
    return timeline->bounded
               ? (double)cycle_detector_population(&timeline->board.detector, generation)
               : plane_history_population(&timeline->plane, generation);
}
