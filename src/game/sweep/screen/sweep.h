/* The screens on which a complete sweep is explored. */
#pragma once

#include "game/display/screen/open.h"
#include "game/sweep/sweep.h"

/* Each takes the sweep's cells over, and leaves its report on the console. */
void sweep_screen_open(App *app, const Sweep *sweep); /* in one direction */
void sweep_grid_open(App *app, const Sweep *sweep);   /* in two */

/* For Enter on a value or a cell: its settings become the app's, and its batch gets the panel. */
void sweep_open_cell(App *app, const Sweep *sweep, size_t cell);
enum { ACTION_PICK = ACTION_OF_SCREEN }; /* the value of a pick is the cell */
extern const Binding SWEEP_CELL_KEYS[];

/* A copy that lasts as long as the app, and shares the cells. */
static inline const Sweep *sweep_keep(App *app, const Sweep *sweep)
{
    const Settings settings = settings_keep(app, sweep->settings);
    Sweep kept = *sweep;
    kept.settings = app_keep(app, &settings, sizeof settings);
    return app_keep(app, &kept, sizeof kept);
}
