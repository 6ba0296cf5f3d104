#include "life/study/board_history.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

/* End gives up on a board after this many generations, or sooner if they take this many words. */
static const uint64_t BOARD_GENERATIONS = 1000000;
static const uint64_t BOARD_WORDS = UINT64_C(1) << 33;

static void thin_out(BoardHistory *history)
{
    for (size_t i = 0; i < history->checkpoint_count; i++) {
        if (i % 2 == 0)
            history->checkpoints[i / 2] = history->checkpoints[i];
        else
            cells_free(&history->checkpoints[i]);
    }
    history->checkpoint_count /= 2;
    history->spacing *= 2;
}

/* For a generation that is reached for the first time. */
static void record(BoardHistory *history, uint64_t generation)
{
    cycle_detector_record(&history->detector, &history->evolution.now);
    if (generation % history->spacing != 0)
        return;
    if (history->checkpoint_count == history->checkpoint_room)
        thin_out(history);
    history->checkpoints[history->checkpoint_count++] = cells_copy(&history->evolution.now);
}

BoardHistory board_history_new(Cells start, LifeRule rule)
{
    const size_t fitting = BOARD_HISTORY_BYTES / (cells_word_count(&start) * sizeof *start.words);
    /* An even number, so that the checkpoint that finds the list full still falls on the doubled
     * spacing. */
    const size_t room = CLAMP(fitting / 2 * 2, 2, BOARD_HISTORY_CHECKPOINTS);
    BoardHistory history = {.evolution = evolution_new(start, rule),
                            .detector = cycle_detector_new(rule),
                            .checkpoints = memory_new(room, sizeof(Cells)),
                            .checkpoint_room = room,
                            .spacing = 1};
    record(&history, 0);
    return history;
}

void board_history_free(BoardHistory *history)
{
    for (size_t i = 0; i < history->checkpoint_count; i++)
        cells_free(&history->checkpoints[i]);
    free(history->checkpoints);
    cycle_detector_free(&history->detector);
    evolution_free(&history->evolution);
}

/* The steps forward between two folded generations, round the cycle if need be. */
static uint64_t distance(const CycleDetector *detector, uint64_t from, uint64_t to)
{
    if (to >= from)
        return to - from;
    return detector->period > 0 && to > detector->since ? to + detector->period - from : UINT64_MAX;
}

/* Strictly before `generation` if possible, so that the replay also computes the generation before
 * it. */
static size_t checkpoint_before(const BoardHistory *history, uint64_t generation)
{
    const uint64_t index = (MAX(generation, 1) - 1) / history->spacing;
    return (size_t)MIN(index, history->checkpoint_count - 1);
}

void board_history_approach(BoardHistory *history, uint64_t target)
{
    const CycleDetector *detector = &history->detector;
    const uint64_t goal = cycle_detector_fold(detector, target);
    uint64_t at = cycle_detector_fold(detector, history->generation);
    uint64_t ahead = distance(detector, at, goal);
    const size_t checkpoint = checkpoint_before(history, goal);
    if (goal - checkpoint * history->spacing < ahead) {
        evolution_load(&history->evolution, &history->checkpoints[checkpoint]);
        at = checkpoint * history->spacing;
        ahead = goal - at;
    }
    if (ahead > 0) {
        evolution_step(&history->evolution);
        ahead--;
        if (++at == detector->recorded && detector->period == 0)
            record(history, at);
    }
    /* Within the cycle these cells are those of many generations: count from the target. */
    const bool cycling =
        detector->period > 0 && at > detector->since && target > detector->since + ahead;
    history->generation = cycling ? target - ahead : at;
}

uint64_t board_history_population(const BoardHistory *history)
{
    const CycleDetector *detector = &history->detector;
    const bool sampled = detector->spacing == 1 || history->generation + 1 == detector->recorded;
    return sampled ? cycle_detector_population(detector, history->generation)
                   : cells_population(&history->evolution.now);
}

static LifeEndingKind kind_of_cycle(const CycleDetector *detector)
{
    if (detector->period > 1)
        return LIFE_ENDING_REPEATING;
    return detector->last.population == 0 ? LIFE_ENDING_DEAD : LIFE_ENDING_STILL;
}

/* A board goes on looking for a repeat however far it is advanced, so giving up is not final. */
LifeEnding board_history_ending(const BoardHistory *history)
{
    const CycleDetector *detector = &history->detector;
    if (detector->period > 0 && history->generation >= detector->noticed)
        return (LifeEnding){kind_of_cycle(detector), detector->since, detector->period,
                            .noticed = detector->noticed};
    if (detector->period > 0)
        return (LifeEnding){LIFE_ENDING_OPEN, .noticed = detector->noticed};
    const uint64_t limit =
        MIN(BOARD_GENERATIONS, BOARD_WORDS / cells_word_count(&history->evolution.now));
    return (LifeEnding){history->generation >= limit ? LIFE_ENDING_UNKNOWN : LIFE_ENDING_OPEN,
                        .noticed = MAX(limit, history->generation)};
}
