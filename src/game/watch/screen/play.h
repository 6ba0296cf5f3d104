/* `banco play`: the viewer with a person always in a seat, fewer keys, and a score. */
#pragma once

#include "game/model/settings.h"
#include "tui/app.h"

/* `settings` have a human. The strong plan is sought under `strong`, or with NULL, not at all. */
void play_open(App *app, const Settings *settings, const Settings *strong, uint32_t threads);
