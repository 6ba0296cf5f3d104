/* A run that can be taken to any generation, whether it is on a board or on the plane. */
#pragma once

#include "life/model/world.h"
#include "life/study/history.h"
#include "life/study/plane_history.h"

/* As a target: as far as it takes to know how the run ends. */
#define TIMELINE_END UINT64_MAX

typedef struct {
    bool bounded;
    union {
        LifeHistory board;
        PlaneHistory plane;
    };
} Timeline;

/* `start` stays the caller's, and must outlive the timeline. On the plane its tree will grow. */
void timeline_start(Timeline *timeline, const World *start, LifeRule rule);
void timeline_free(Timeline *timeline);
/* Does a little work toward `target`. False if it is there, or can get no nearer. */
bool timeline_approach(Timeline *timeline, uint64_t target);

uint64_t timeline_generation(const Timeline *timeline);
/* These own nothing, and hold until the next approach. */
World timeline_now(const Timeline *timeline);
/* False at generation 0, and in the middle of a jump. */
bool timeline_before(const Timeline *timeline, World *before);
Population timeline_population(const Timeline *timeline);
/* For a curve: of a generation up to the current one, or of one near it in a long run. */
double timeline_population_at(const Timeline *timeline, uint64_t generation);
/* What the generations up to the current one show. */
Ending timeline_ending(const Timeline *timeline);
