#include "cake/model/space.h"

#include <math.h>

/* 2^32 times the cosine and the sine of the angle between two headings. */
static const uint64_t COSINE = 4294886444;
static const uint64_t SINE = 26353424;
static const uint64_t HALF = UINT64_C(1) << 31;

/* Within the first quadrant, where nothing is negative. */
static CakePoint next_heading(CakePoint step)
{
    return (CakePoint){(uint32_t)((step.x * COSINE - step.y * SINE + HALF) >> 32),
                       (uint32_t)((step.x * SINE + step.y * COSINE + HALF) >> 32)};
}

void cake_headings_set(CakeHeadings *headings, double stride)
{
    enum { QUADRANT = CAKE_HEADINGS / 4 };
    if (headings->stride == stride)
        return;
    headings->stride = stride;
    CakePoint *steps = headings->steps;
    steps[0] = (CakePoint){(uint32_t)llround(stride * 0x1p32 / CAKE_SIDE), 0};
    for (int i = 1; i < QUADRANT; i++)
        steps[i] = next_heading(steps[i - 1]);
    /* Quarter turns are exact, so rounding leaves no drift in any direction. */
    for (int i = QUADRANT; i < CAKE_HEADINGS; i++)
        steps[i] = (CakePoint){-steps[i - QUADRANT].y, steps[i - QUADRANT].x};
}
