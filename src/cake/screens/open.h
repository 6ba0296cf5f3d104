/* The cake's screens: the viewer of one run, the panel of many, and that of a sweep. */
#pragma once

#include "cake/study/sweep.h"
#include "tui/app.h"

/* For a command. They leave on the console how to watch the run again, or else the results. */
void cake_viewer_open(App *app, const CakePlan *plan, uint32_t threads);
void cake_panel_open(App *app, const CakePlan *plan, uint32_t threads);
void cake_sweep_screen_open(App *app, const CakeSweepPlan *plan, uint32_t threads);

/* For one screen that leads to another. This shows the plan's first run. */
void cake_open_run(App *app, const CakePlan *plan, uint32_t threads);
/* This shows many runs like the one that is `watched`, and keeps any that were played already. */
void cake_open_runs(App *app, const CakePlan *watched, uint32_t threads);

/* The two top rows of the panel and of a sweep. Takes them, and the margins, off `*area`. */
void cake_draw_heading(const CakeSweep *sweep, const char *status, const char *settings,
                       Canvas *canvas, Rect *area);
