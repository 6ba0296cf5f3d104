/* Drawing a plan on the ring, with what it wins. */
#pragma once

#include "game/solve/solution.h"
#include "tui/canvas.h"

typedef struct {
    const Settings *settings;
    const Solution *solution;
    bool working;
    double progress; /* a fraction of one */
    int square;      /* the chosen one */
} PlanView;

void plan_view_draw(const PlanView *view, Canvas *canvas, Rect area);
