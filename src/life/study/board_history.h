/* A run on a board that can be taken to any generation, back or forward, in bounded memory. */
#pragma once

#include "life/model/evolution.h"
#include "life/study/cycle_detector.h"
#include "life/study/ending.h"

/* Going back replays from the nearest checkpoint. When these fill their room, every second one is
 * dropped. There is room for two of them, however large the board. */
enum { BOARD_HISTORY_BYTES = 32 << 20, BOARD_HISTORY_CHECKPOINTS = 1024 };

typedef struct {
    uint64_t generation;
    Evolution evolution; /* past generation 0, its `before` is always the generation before */
    CycleDetector detector;
    Cells *checkpoints; /* of the generations 0, spacing, 2 × spacing… */
    size_t checkpoint_count, checkpoint_room;
    uint64_t spacing;
} BoardHistory;

/* Takes `start` over. */
BoardHistory board_history_new(Cells start, LifeRule rule);
void board_history_free(BoardHistory *history);
/* Computes one generation at most on the way to `target`; call it until it has arrived. */
void board_history_approach(BoardHistory *history, uint64_t target);
uint64_t board_history_population(const BoardHistory *history);
/* What the generations up to the current one show, however it was reached. */
LifeEnding board_history_ending(const BoardHistory *history);
