/* The screen on which a batch is explored. */
#pragma once

#include "game/model/settings.h"
#include "tui/screen.h"

/* Leaves its report on the console. With `runs` above 0 it begins at the page on luck, and with
 * `explain` at the page that says why; the report then has that part too. */
void panel_open(App *app, const Settings *settings, uint64_t games, uint32_t runs, bool explain,
                uint32_t threads);
