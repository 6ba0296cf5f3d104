/* `banco play`: the viewer with a person always in a seat, fewer keys, and a score. */
#pragma once

#include "game/model/settings.h"
#include "tui/app.h"

/* `settings` have a human. */
void play_open(App *app, const Settings *settings, bool against_strong, uint32_t threads);
