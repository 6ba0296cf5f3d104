/* A run, on a board or on the plane, that can be taken to any generation in bounded memory. */
#pragma once

#include "life/model/evolution.h"
#include "life/model/world.h"
#include "life/study/ending_search.h"

/* As a target: as far as it takes to know how the run ends. */
#define TIMELINE_END UINT64_MAX

/* Going back is going forward from a checkpoint. The plane's share its tree, so they cost little.
 * A large board has only as many as fit in these bytes, but at least two. */
enum { LIFE_CHECKPOINTS = 256, LIFE_CHECKPOINT_BYTES = 32 << 20 };

typedef struct {
    World world;
    uint64_t generation;
    double population;
} LifeCheckpoint;

/* It must not move, because its search points at its log. Every plane in it is pinned. */
typedef struct {
    bool bounded;
    uint64_t generation;
    /* These two hold until the next approach. At generation 0 and in the middle of a jump, the
     * generation before is not known, and the present stands in for it. */
    World now, before;
    PlaneOutcome outcome; /* of the last work */

    RunLog log;
    LifeCheckpoint checkpoints[LIFE_CHECKPOINTS]; /* in order, from generation 0 */
    size_t checkpoint_count, checkpoint_room;
    Evolution evolution; /* on a board */
    PlaneRun run;        /* on the plane, for jumps */
    EndingSearch search; /* on the plane, for steps */
} Timeline;

/* `start` stays the caller's, and must outlive the timeline. On the plane its tree will grow. */
void timeline_start(Timeline *timeline, const World *start, LifeRule rule);
void timeline_free(Timeline *timeline);
/* Does a little work toward `target`. False if it is there, or can get no nearer. */
bool timeline_approach(Timeline *timeline, uint64_t target);

Population timeline_population(const Timeline *timeline);
/* For a curve: of a generation up to the current one, or of one near it in a long run. Where a jump
 * passed over it, this is an estimate from the checkpoints on either side. */
double timeline_population_at(const Timeline *timeline, uint64_t generation);
/* What the generations up to the current one show, however it was reached. */
LifeEnding timeline_ending(const Timeline *timeline);
