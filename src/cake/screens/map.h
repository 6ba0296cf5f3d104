/* The picture of the world: where each kind lives. */
#pragma once

#include "cake/model/world.h"
#include "tui/canvas.h"

/* The width of the largest map within these bounds. It is half as many rows high, rounded up. */
int cake_map_width(int columns, int rows);
/* With `symbols`, a character stands for two half blocks, one above the other. */
void cake_map_draw(Canvas *canvas, Rect area, const CakeState *state, bool symbols);

/* Heavier with the appetite, so that regions stand out without colour. */
static inline const char *cake_symbol(CakeKind kind)
{
    static const char *const symbols[] = {".", "o", "#"};
    return symbols[kind];
}
