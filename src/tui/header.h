/* The top row of every screen. */
#pragma once

#include "tui/canvas.h"

/* "banco · title" on the left and `status` on the right. The title is the last to be cut. */
void header_draw(Canvas *canvas, Rect row, const char *title, const char *status);
/* The same in rows that it takes off `*area`. A status that would be cut goes under the title,
 * unless rows are scarce. */
void header_take(Canvas *canvas, Rect *area, const char *title, const char *status);
