/* A field of cells that are filled or empty, of any size, as plain data. */
#pragma once

#include <stdint.h>

#include "chart/picture.h"
#include "chart/style.h"

/* A picture shows a field as at most this many squares each way. */
enum { CELL_MAP_SIDE = 256 };

typedef struct {
    int64_t x, y, width, height;
} CellBlock;

typedef struct {
    int64_t width, height; /* in cells, 1 or more */
    /* How many cells of `block` are filled. A block lies in the field, which starts at 0, 0. Its
     * side is a power of two and it starts at a multiple of that, but the edges cut it short. */
    double (*count)(const void *context, CellBlock block);
    const void *context;
    Colour colour;
} CellMap;

/* A large field is drawn in blocks, darker where more is filled, and a note under it says so. A
 * block with anything in it always shows. */
void picture_add_cells(Picture *picture, const char *heading, const CellMap *map);
