/* Going forward on the plane, with whichever of HashLife and the tiles is quicker at the time. The
 * choice changes only the speed, never the cells. */
#pragma once

#include "life/model/hashlife.h"
#include "life/model/tiles.h"

typedef enum { PLANE_OK, PLANE_OUT_OF_MEMORY, PLANE_OUT_OF_REACH } PlaneOutcome;
/* Only tests and benchmarks ask for one engine. */
typedef enum { ENGINE_EITHER, ENGINE_HASHLIFE, ENGINE_TILES } PlaneEngine;

/* Work is counted in HashLife's squares. A step of a tile takes about as long as two. */
typedef struct {
    Plane plane; /* pinned */
    uint64_t generation;

    HashLife hashlife;
    int log;             /* HashLife steps 2^log generations at most */
    int steps_to_double; /* before that grows */
    int failed_log;      /* a step of this size did not fit even after a collection; else -1 */
    PlaneEngine engine;
    uint64_t step_began; /* the work when the step that is under way began */
    double rate;         /* work for each generation, in the last step */
    bool gaining;        /* that rate fell, so HashLife is finding its stride and keeps its turn */
    uint64_t trial_began, trial; /* HashLife works this much before the tiles are tried again */

    Tiles tiles;         /* all zeros while HashLife has the pattern */
    uint64_t tiles_lead; /* generations that they are past `plane` */
    uint64_t tiles_work, tiles_work_shown, tiles_work_limit;
} PlaneRun;

/* The tree stays the caller's, and may be collected: any other plane in it must be pinned. */
PlaneRun plane_run_new(Plane start, LifeRule rule);
void plane_run_free(PlaneRun *run);
/* Goes on from another plane of the same tree. */
void plane_run_load(PlaneRun *run, Plane plane, uint64_t generation);
/* Does a few milliseconds of work toward a later generation, which need not move `plane` yet. After
 * a failure `plane` is still a true generation. */
PlaneOutcome plane_run_advance(PlaneRun *run, uint64_t target);

/* How far the work has come, for showing progress. */
static inline uint64_t plane_run_reached(const PlaneRun *run)
{
    return run->generation + run->tiles_lead;
}

static inline uint64_t plane_run_work(const PlaneRun *run)
{
    return run->hashlife.work + run->tiles_work;
}
