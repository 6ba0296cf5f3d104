/* The screen that plays one run. */
#pragma once

#include "cake/screens/layout.h"
#include "cake/screens/screen_switch.h"
#include "cake/study/history.h"
#include "tui/playback.h"

typedef struct {
    CakeHistory history;
    Playback playback;
    CakeView view;
    CakeScreenSwitch to_panel;
} CakeViewer;

/* `viewer` must be all zeros, and must not move afterwards. */
void cake_viewer_init(CakeViewer *viewer, CakeScreenSwitch to_panel);
/* Sets up the plan's first run, paused. */
void cake_viewer_start(CakeViewer *viewer, const CakePlan *plan);
/* The plan that begins as the run on show began. */
CakePlan cake_viewer_plan(const CakeViewer *viewer);
Screen cake_viewer_screen(CakeViewer *viewer);
