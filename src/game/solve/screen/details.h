/* What a large terminal shows around the ring: the plan as a list, and the whole batch of each
 * strategy that was measured. */
#pragma once

#include "game/search/solution.h"
#include "tui/canvas.h"

/* Takes the room that it uses off the right and the bottom of `*area`; in a small one, none. */
void details_draw(Canvas *canvas, Rect *area, const Settings *settings, const Solution *solution,
                  int chosen);
