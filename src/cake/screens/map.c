#include "cake/screens/map.h"

#include <stdlib.h>

#include "cake/format/charts.h"
#include "cake/study/territory.h"

int cake_map_width(int columns, int rows)
{
    const int most = MIN(columns, 2 * rows);
    return most < CAKE_SIDE ? MAX(most, 0) : most - most % CAKE_SIDE;
}

static void draw_halves(Canvas *canvas, int x, int y, CakeKind upper, CakeKind lower)
{
    if (upper == CAKE_KINDS && lower == CAKE_KINDS)
        return;
    if (upper == CAKE_KINDS) {
        canvas_cell(canvas, x, y, cake_style(lower), "▄");
        return;
    }
    Style style = cake_style(upper);
    if (lower != CAKE_KINDS)
        style.background = cake_style(lower).colour;
    canvas_cell(canvas, x, y, style, "▀");
}

static void draw_symbol(Canvas *canvas, int x, int y, CakeKind kind)
{
    if (kind != CAKE_KINDS)
        canvas_cell(canvas, x, y, cake_style(kind), cake_symbol(kind));
}

void cake_map_draw(Canvas *canvas, Rect area, const CakeState *state, bool symbols)
{
    if (area.width == 0)
        return;
    const int side = MIN(area.width, CAKE_SIDE);
    const int zoom = area.width / side; /* half blocks along the side of a patch */
    const int merged = symbols && zoom == 1 ? 2 : 1;
    CakeKind *kinds = cake_territory(state, (CakeCut){(uint32_t)side, (uint32_t)merged});
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            CakeKind halves[2];
            for (int half = 0; half < 2; half++) {
                const int row = (2 * y + half) / zoom;
                halves[half] = row < side ? kinds[row / merged * side + x / zoom] : CAKE_KINDS;
            }
            if (symbols)
                draw_symbol(canvas, area.x + x, area.y + y, halves[0]);
            else
                draw_halves(canvas, area.x + x, area.y + y, halves[0], halves[1]);
        }
    }
    free(kinds);
}
