/* One generation, whether on a board or on the plane, for all that only looks at it or draws. */
#pragma once

#include "life/model/cells.h"
#include "life/model/plane.h"
#include "life/model/population.h"

/* One of the two is all zeros. */
typedef struct {
    Cells cells;
    Plane plane;
} World;

static inline bool world_is_bounded(const World *world)
{
    return world->plane.tree == NULL;
}

/* Whether the plane ran out of memory, so that cells are missing. */
static inline bool world_is_full(const World *world)
{
    return !world_is_bounded(world) && world->plane.tree->full;
}

/* A copy owns its cells or its tree. */
World world_copy(const World *world);
/* Safe on all zeros, and twice. */
void world_free(World *world);
size_t world_bytes(const World *world);

/* Every cell that there is: the board, or the plane's reach. */
Area world_limits(const World *world);
/* The smallest area that holds every live cell; all zeros if there is none. */
Area world_bounds(const World *world);
Population world_population(const World *world);
/* Past the limits nothing lives, and nothing can be set. */
bool world_any(const World *world, Area area);
double world_count(const World *world, Area area);
bool world_get(const World *world, CellPoint cell);
void world_set(World *world, CellPoint cell, bool alive);
/* Visits the live cells in reading order, each run whole. False if the visitor stopped it. */
bool world_visit_runs(const World *world, RunVisitor *visit, void *context);
/* A live cell close to `spot`, or `spot` itself if nothing lives. */
CellPoint world_life_near(const World *world, CellPoint spot);
