/* Going to another turn: by its number, or to the next purchase or bankruptcy. */
#pragma once

#include "game/watch/screen/viewer.h"

/* False if the input is about something else. */
bool travel_act(Viewer *viewer, App *app, const Input *input);
/* Takes a search for a milestone a little further, if one is under way. */
void travel_tick(Viewer *viewer);
