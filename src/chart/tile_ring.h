/* Labelled tiles around a square, as on a game's board, as plain data. */
#pragma once

#include "chart/bar_chart.h"

typedef struct {
    Line corner;   /* small, in the top left corner, such as its number */
    Line name;     /* may take two rows */
    Line lines[2]; /* under the name */
    Style style;   /* bold gives it a heavy frame */
    double level;  /* how strongly it is tinted with its colour, from 0 to 1 */
} RingTile;

typedef struct {
    const RingTile *tiles; /* clockwise from the top left corner */
    size_t count;          /* a multiple of 4, from 12 to 28 */
    /* In the middle, the text over the bars; each may be NULL. A newline ends a paragraph. */
    const char *text;
    const BarChart *bars;
} TileRing;

/* It needs the whole width of the picture. */
void picture_add_ring(Picture *picture, const char *heading, const TileRing *ring);
