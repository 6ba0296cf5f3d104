/* A histogram on screen. */
#pragma once

#include "chart/histogram.h"
#include "tui/canvas.h"

/* What a column apart takes of the width. */
int histogram_apart_width(const char *name);
/* Give it no more columns than it has width, and an axis whose values are 0 or more. Unless `pick`
 * is ACTION_NONE, a click on a column sends it, with the first whole number that the column covers.
 */
void histogram_draw(Canvas *canvas, Rect area, const Histogram *histogram, Action pick);
