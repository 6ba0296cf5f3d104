/* A run that can be taken to any generation, back as well as forward, in bounded memory. */
#pragma once

#include "life/model/evolution.h"
#include "life/study/cycle_detector.h"

/* Going back replays from the nearest checkpoint. When these fill their room, every second one is
 * dropped. There is room for two of them, however large the board. */
enum { CHRONICLE_BYTES = 32 << 20, CHRONICLE_CHECKPOINTS = 1024 };

typedef struct {
    uint64_t generation;
    Evolution evolution; /* past generation 0, its `before` is always the generation before */
    LifeSurvey survey;
    Cells *checkpoints; /* of the generations 0, spacing, 2 × spacing… */
    size_t checkpoint_count, checkpoint_room;
    uint64_t spacing;
} Chronicle;

typedef enum { FATE_OPEN, FATE_DEAD, FATE_STILL, FATE_REPEATING } Fate;

/* Takes `start` over. */
Chronicle chronicle_new(Cells start, LifeRule rule);
void chronicle_free(Chronicle *chronicle);
/* Computes one generation at most on the way to `target`; call it until it has arrived. */
void chronicle_approach(Chronicle *chronicle, uint64_t target);
uint64_t chronicle_population(const Chronicle *chronicle);
/* What the generations up to the current one show, however it was reached. */
Fate chronicle_fate(const Chronicle *chronicle);
