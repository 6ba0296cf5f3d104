/* The screen on which a batch is explored. */
#pragma once

#include "game/batch/results.h"
#include "tui/screen.h"

/* Leaves the plan's report on the console. It begins at the page on luck if the plan has runs, or
 * else at the page that says why if it explains. */
void panel_open(App *app, const Settings *settings, BatchPlan plan);
