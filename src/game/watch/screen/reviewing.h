/* Going from the viewer to the review of its match, and back to a turn. */
#pragma once

#include "game/watch/screen/viewer.h"

/* Starts the job, which is for the viewer's match, and returns its screen. */
Screen reviewing_start(Viewer *viewer, const ReviewJob *job);
/* Shows the review, and works it out unless the last one still holds. */
void reviewing_show(Viewer *viewer, App *app);
