/* Places on a board or on the plane. X grows to the right, and Y downwards. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/macros.h"

typedef struct {
    int64_t x, y;
} CellPoint;

/* A rectangle of cells. One with no width is empty, wherever it stands. */
typedef struct {
    int64_t x, y, width, height;
} Area;

static inline int64_t area_right(Area area)
{
    return area.x + area.width;
}

static inline int64_t area_bottom(Area area)
{
    return area.y + area.height;
}

static inline CellPoint area_middle(Area area)
{
    return (CellPoint){area.x + area.width / 2, area.y + area.height / 2};
}

static inline bool area_contains(Area outer, Area inner)
{
    return inner.width == 0 ||
           (inner.x >= outer.x && inner.y >= outer.y && area_right(inner) <= area_right(outer) &&
            area_bottom(inner) <= area_bottom(outer));
}

static inline bool area_holds(Area area, CellPoint cell)
{
    return area_contains(area, (Area){cell.x, cell.y, 1, 1});
}

/* The cell of `area` that is closest to `cell`. */
static inline CellPoint area_nearest(Area area, CellPoint cell)
{
    return (CellPoint){CLAMP(cell.x, area.x, area_right(area) - 1),
                       CLAMP(cell.y, area.y, area_bottom(area) - 1)};
}

/* `size` around `centre`, or as near as the limits allow. */
static inline Area area_around(CellPoint centre, Area size, Area limits)
{
    return (Area){CLAMP(centre.x - size.width / 2, limits.x, area_right(limits) - size.width),
                  CLAMP(centre.y - size.height / 2, limits.y, area_bottom(limits) - size.height),
                  size.width, size.height};
}

static inline Area area_grown(Area area, int64_t margin)
{
    return (Area){area.x - margin, area.y - margin, area.width + 2 * margin,
                  area.height + 2 * margin};
}

/* The smallest area that contains both. */
static inline Area area_union(Area a, Area b)
{
    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;
    const int64_t x = MIN(a.x, b.x);
    const int64_t y = MIN(a.y, b.y);
    return (Area){x, y, MAX(area_right(a), area_right(b)) - x,
                  MAX(area_bottom(a), area_bottom(b)) - y};
}

/* All zeros if they share no cell. */
static inline Area area_overlap(Area a, Area b)
{
    const int64_t x = MAX(a.x, b.x);
    const int64_t y = MAX(a.y, b.y);
    const int64_t right = MIN(area_right(a), area_right(b));
    const int64_t bottom = MIN(area_bottom(a), area_bottom(b));
    return x < right && y < bottom ? (Area){x, y, right - x, bottom - y} : (Area){0};
}

/* Rounds down, also below zero. */
static inline int64_t floor_divide(int64_t number, int64_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

/* Takes `length` live cells of a row, from `start` to the right. False stops the walk. */
typedef bool RunVisitor(void *context, CellPoint start, int64_t length);
