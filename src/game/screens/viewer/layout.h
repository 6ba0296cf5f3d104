/* Where the viewer's parts go, for every size of terminal. */
#pragma once

#include "game/screens/viewer/viewer.h"

enum { STAGE_LEAST_WIDTH = 40, STAGE_LEAST_HEIGHT = 14 };

void stage_draw(const Viewer *viewer, Canvas *canvas, Rect area);
bool stage_has_charts(const Viewer *viewer, Rect area);
