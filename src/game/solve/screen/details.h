/* What a large terminal shows around the ring: more about the plans, and the whole batch of each
 * strategy that was measured. */
#pragma once

#include "game/search/adaptation.h"
#include "tui/canvas.h"

/* Takes the room that it uses off the right and the bottom of `*area`; in a small one, none. */
void details_draw(Canvas *canvas, Rect *area, const Settings *settings, const Solution *solution,
                  int chosen);
/* The same for solve --for all. `chosen` is NULL until a step is done. */
void details_draw_for_all(Canvas *canvas, Rect *area, const Settings *settings,
                          const Adaptation *adaptation, const AdaptationStep *chosen);
