/* Where the viewer's parts go, for every size of terminal. */
#pragma once

#include "game/watch/screen/frame.h"

enum { VIEWER_LEAST_WIDTH = 40, VIEWER_LEAST_HEIGHT = 14 };

/* `news` may be NULL. */
void viewer_layout_draw(const Viewer *viewer, const PlayNews *news, Canvas *canvas, Rect area);
bool viewer_layout_has_charts(const Viewer *viewer, Rect area);

/* The room that is left for words around the squares and the standings. */
typedef struct {
    Rect caption, below;
} TableRoom;

/* Draws only the squares and the standings, in what is under the header. */
TableRoom viewer_layout_draw_position(const Frame *frame, Canvas *canvas, Rect body);
