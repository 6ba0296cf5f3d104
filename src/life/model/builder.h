/* Making a plane from runs of live cells that come in any order. */
#pragma once

#include "life/model/tiles.h"

typedef struct {
    Plane plane;
    Tiles pending;
} PlaneBuilder;

PlaneBuilder plane_builder_new(size_t memory);
/* A RunVisitor. The cells must be within the plane's reach. False once the memory is used up. */
bool plane_builder_add(void *context, CellPoint start, int64_t length);
/* The caller frees the plane's tree, which is `full` if the cells did not fit. */
Plane plane_builder_finish(PlaneBuilder *builder);
