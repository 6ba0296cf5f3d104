/* Drawing a heat map with characters, and choosing one of its cells. */
#pragma once

#include "chart/heat_map.h"
#include "tui/canvas.h"

/* The keys that heat_map_choose() understands, as the step, stride, start and end actions. */
extern const Binding HEAT_MAP_KEYS[];

/* The cell that is chosen after this input. A `click` goes to the cell in its value. */
size_t heat_map_choose(const HeatMap *map, size_t chosen, const Input *input, Action click);
/* A map that is too large shows the part around the chosen cell. */
void heat_map_draw(Canvas *canvas, Rect area, const HeatMap *map, size_t chosen, Action click);
/* Takes the rows that it needs off the bottom of `*area`. */
void heat_map_draw_legend(Canvas *canvas, Rect *area, const HeatMap *map);
