/* The screen that plays many runs, and leads to any of the most telling. */
#pragma once

#include "cake/screens/screen_switch.h"
#include "cake/study/live_batch.h"
#include "tui/scroll.h"

typedef struct {
    CakeLiveBatch *background; /* NULL before the first start */
    uint32_t threads;
    CakeScreenSwitch to_viewer;
    CakeKind chosen; /* CAKE_KINDS follows the usual leader */
    Scroll runs;
} CakePanel;

/* `panel` must be all zeros. */
void cake_panel_init(CakePanel *panel, uint32_t threads, CakeScreenSwitch to_viewer);
void cake_panel_start(CakePanel *panel, const CakePlan *plan);
void cake_panel_close(CakePanel *panel);
Screen cake_panel_screen(CakePanel *panel);
