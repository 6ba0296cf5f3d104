/* Layout by cutting: take a strip off a rectangle, and the rest stays for what comes next. */
#pragma once

#include <stdbool.h>

#include "base/macros.h"

typedef struct {
    int x, y, width, height;
} Rect;

/* Each takes as much as there is, so a rectangle can become empty but never negative. */
static inline Rect rect_take_top(Rect *rect, int rows)
{
    const Rect strip = {rect->x, rect->y, rect->width, CLAMP(rows, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

static inline Rect rect_take_bottom(Rect *rect, int rows)
{
    const int height = CLAMP(rows, 0, rect->height);
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline Rect rect_take_left(Rect *rect, int columns)
{
    const Rect strip = {rect->x, rect->y, CLAMP(columns, 0, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

static inline Rect rect_take_right(Rect *rect, int columns)
{
    const int width = CLAMP(columns, 0, rect->width);
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

static inline Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.x + columns, rect.y + rows, MAX(rect.width - 2 * columns, 0),
                  MAX(rect.height - 2 * rows, 0)};
}

static inline Rect rect_centred(Rect outer, int width, int height)
{
    width = MIN(width, outer.width);
    height = MIN(height, outer.height);
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
