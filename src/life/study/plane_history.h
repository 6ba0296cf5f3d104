/* A run on the plane that can be taken to any generation, back as well as forward. */
#pragma once

#include "life/study/ending_search.h"

/* Going back jumps forward from a checkpoint. They share the run's tree, so they cost little. */
enum { PLANE_CHECKPOINTS = 256 };

typedef struct {
    Plane plane;
    uint64_t generation;
    double population;
} PlaneCheckpoint;

/* Every plane here is pinned. */
typedef struct {
    uint64_t generation;
    Plane now;
    Plane before;         /* the generation before, or all zeros in the middle of a jump */
    PlaneOutcome outcome; /* of the last work */
    PlaneRun run;
    EndingSearch search;
    PlaneCheckpoint checkpoints[PLANE_CHECKPOINTS]; /* in order, from generation 0 */
    size_t checkpoint_count;
} PlaneHistory;

/* The tree stays the caller's, and must outlive the history. */
void plane_history_start(PlaneHistory *history, Plane start, LifeRule rule);
void plane_history_free(PlaneHistory *history);
/* Each does a few milliseconds of work. Call the first until it has arrived or the outcome is a
 * failure, and the second while the search's ending is open. */
void plane_history_approach(PlaneHistory *history, uint64_t target);
void plane_history_search(PlaneHistory *history);
/* Of a generation up to the current one. Where a jump passed over it, this is an estimate from the
 * checkpoints on either side. */
double plane_history_population(const PlaneHistory *history, uint64_t generation);
