/* The screen on which a batch is explored. */
#pragma once

#include "game/model/settings.h"
#include "tui/screen.h"

/* Leaves its report on the console. With `explain` it begins at the page that says why, and the
 * report says why too. */
void panel_open(App *app, const Settings *settings, uint64_t games, bool explain, uint32_t threads);
