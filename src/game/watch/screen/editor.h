/* The screen on which a position is edited. Every position that it shows can be played on from. */
#pragma once

#include "game/watch/screen/state.h"

/* Opens the editor at the viewer's present turn. */
void editor_push(Viewer *viewer, App *app);
