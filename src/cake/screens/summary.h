/* The drawing of what many runs add up to. */
#pragma once

#include "cake/study/tally.h"
#include "tui/canvas.h"
#include "tui/scroll.h"

/* The mouse sends these, with the row of the list or the kind as the value. */
enum { ACTION_PICK_RUN = ACTION_OF_SCREEN, ACTION_PICK_KIND, ACTION_AFTER_SUMMARY };

/* The histogram and the list of runs are about `kind`. */
void cake_summary_draw(Canvas *canvas, Rect area, const CakePlan *plan, const CakeTally *tally,
                       CakeKind kind, Scroll *runs);
