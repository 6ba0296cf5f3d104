/* Drawing the screen of a sweep of the cake. */
#pragma once

#include "cake/screens/sweep.h"

/* The mouse sends these, with the cell or the layer as the value. */
enum { ACTION_PICK_CELL = ACTION_OF_SCREEN, ACTION_PICK_LAYER, ACTION_AFTER_SWEEP_LAYOUT };

void cake_sweep_layout_draw(CakeSweepScreen *screen, Canvas *canvas, Rect area);
