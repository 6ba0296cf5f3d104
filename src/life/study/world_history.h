/* A run that can be taken to any generation, whether it is on a board or on the plane. */
#pragma once

#include "life/model/world.h"
#include "life/study/board_history.h"
#include "life/study/plane_history.h"

/* As a target: as far as it takes to know how the run ends. */
#define WORLD_HISTORY_END UINT64_MAX

typedef struct {
    bool bounded;
    union {
        BoardHistory board;
        PlaneHistory plane;
    };
} WorldHistory;

/* `start` stays the caller's, and must outlive the history. On the plane its tree will grow. */
void world_history_start(WorldHistory *history, const World *start, LifeRule rule);
void world_history_free(WorldHistory *history);
/* Does a little work toward `target`. False if it is there, or can get no nearer. */
bool world_history_approach(WorldHistory *history, uint64_t target);

uint64_t world_history_generation(const WorldHistory *history);
/* These own nothing, and hold until the next approach. */
World world_history_now(const WorldHistory *history);
/* False at generation 0, and in the middle of a jump. */
bool world_history_before(const WorldHistory *history, World *before);
Population world_history_population(const WorldHistory *history);
/* For a curve: of a generation up to the current one, or of one near it in a long run. */
double world_history_population_at(const WorldHistory *history, uint64_t generation);
/* What the generations up to the current one show. */
LifeEnding world_history_ending(const WorldHistory *history);
