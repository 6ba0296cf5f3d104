/* Adding runs of live cells, in any order, to a board or to the plane. */
#pragma once

#include "life/model/tiles.h"
#include "life/model/world.h"

typedef struct {
    World *world;
    Area limits;
    CellPoint shift; /* of every run */
    Tiles pending;
} WorldBuilder;

/* The world must be left alone until the builder is finished, and may then be full. */
WorldBuilder world_builder_new(World *world, CellPoint shift);
/* A RunVisitor. False if the run lies past the world's limits, or the world is full. */
bool world_builder_add(void *context, CellPoint start, int64_t length);
void world_builder_finish(WorldBuilder *builder);

/* Adds every live cell of `other`, which must fit once it is shifted. */
void world_add(World *world, const World *other, CellPoint shift);
/* A new board of `area`, with hard edges. The area must hold every live cell, and fit a board. */
World world_cropped(const World *world, Area area);
