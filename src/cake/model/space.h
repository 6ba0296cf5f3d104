/* Places and steps in the wrapping world. All of it is integer, so every machine agrees. */
#pragma once

#include <stdint.h>

enum { CAKE_SIDE = 51, CAKE_PATCHES = CAKE_SIDE * CAKE_SIDE, CAKE_HEADINGS = 1024 };

/* In 2^-32 of the world's side, so that overflow is the wrapping. A step is a point too. */
typedef struct {
    uint32_t x, y;
} CakePoint;

/* Which of `parts` equal strips of the world holds the coordinate. */
static inline uint32_t cake_strip(uint32_t coordinate, uint32_t parts)
{
    return (uint32_t)((uint64_t)coordinate * parts >> 32);
}

static inline uint16_t cake_patch(CakePoint point)
{
    return (uint16_t)(cake_strip(point.y, CAKE_SIDE) * CAKE_SIDE + cake_strip(point.x, CAKE_SIDE));
}

static inline CakePoint cake_moved(CakePoint point, CakePoint step)
{
    return (CakePoint){point.x + step.x, point.y + step.y};
}

/* The steps of one length, in evenly spread headings. */
typedef struct {
    double stride;
    CakePoint steps[CAKE_HEADINGS];
} CakeHeadings;

/* `stride` is in patches, from 1 to 11. */
void cake_headings_set(CakeHeadings *headings, double stride);
