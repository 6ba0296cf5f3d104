/* The screen on which a sweep of the cake fills in, and from which any cell can be watched. */
#pragma once

#include "cake/screens/open.h"
#include "cake/study/live.h"
#include "tui/scroll.h"

/* Every tenth of viscosity, and the one that was asked for if it lies between two. */
enum { CAKE_VISCOSITIES = 12 };

/* A triangle of mixes is one of several layers: one for each value of the other thing that varies
 * or, if nothing else does, for each viscosity. A viscosity is played once it is looked at. */
typedef struct {
    CakeSweepPlan plan;
    uint32_t threads;
    double viscosities[CAKE_VISCOSITIES];
    CakeLiveSweep *sweeps[CAKE_VISCOSITIES]; /* by viscosity, or else only the first */
    size_t layer_count;
    Scroll layers; /* its cursor is the layer on show */
    size_t chosen; /* among that layer's cells */
} CakeSweepScreen;

/* A layer's sweep, which is NULL until it is looked at, and where its cells begin in that. */
typedef struct {
    CakeLiveSweep *live;
    size_t first;
} CakeLayer;

CakeLayer cake_sweep_screen_layer(const CakeSweepScreen *screen, size_t index);

static inline CakeLayer cake_sweep_screen_shown(const CakeSweepScreen *screen)
{
    return cake_sweep_screen_layer(screen, (size_t)screen->layers.cursor);
}

static inline bool cake_sweep_screen_moves_viscosity(const CakeSweepScreen *screen)
{
    return screen->plan.directions == 1 && cake_sweep_mix(&screen->plan);
}

/* The mouse sends these, with the cell or the layer as the value. */
enum { ACTION_PICK_CELL = ACTION_OF_SCREEN, ACTION_PICK_LAYER, ACTION_AFTER_SWEEP_LAYOUT };

void cake_sweep_layout_draw(CakeSweepScreen *screen, Canvas *canvas, Rect area);
