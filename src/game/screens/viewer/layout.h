/* Where the viewer's parts go, for every size of terminal. */
#pragma once

#include "game/screens/viewer/viewer.h"

enum { VIEWER_LEAST_WIDTH = 40, VIEWER_LEAST_HEIGHT = 14 };

void viewer_layout_draw(const Viewer *viewer, Canvas *canvas, Rect area);
bool viewer_layout_has_charts(const Viewer *viewer, Rect area);
