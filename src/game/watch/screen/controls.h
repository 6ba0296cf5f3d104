/* What the viewer's keys do: going to a turn, taking a seat, deciding, and leading to other
 * screens. */
#pragma once

#include "game/watch/screen/state.h"

/* These two are the screen's act() and tick(), and take a Viewer. */
void controls_act(void *self, App *app, const Input *input);
Seconds controls_tick(void *self);

/* Opens the review of the viewer's match. With NULL for `job`, it is the one in its link. */
void controls_review(Viewer *viewer, const ReviewJob *job);
