/* What the rules made due on one line of a log, beside what the line says. */
#pragma once

#include "game/referee/log/read.h"
#include "tui/canvas.h"

/* Takes the rows that it uses off the top of `*area`. */
void comparison_draw(Canvas *canvas, Rect *area, const Verdict *verdict, const Step *step);
