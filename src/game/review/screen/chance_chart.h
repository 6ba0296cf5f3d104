/* The chart of a match's chances, with the marks of its review. */
#pragma once

#include "game/display/roster.h"
#include "game/review/review.h"
#include "tui/canvas.h"

typedef struct {
    const Curve *curve;
    const Roster *roster;
    const Review *review; /* NULL for no marks */
    uint32_t chosen;      /* a turn to point at, or 0 */
} ChanceChart;

void chance_chart_draw(Canvas *canvas, Rect area, const char *title, const ChanceChart *chart);
