#include "cake/screens/map.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cake/screens/style.h"

typedef struct {
    uint32_t alive[CAKE_KINDS];
} Square;

/* The world cut into squares, which are its patches unless the map is scaled down. */
typedef struct {
    int side;
    int zoom; /* half blocks along the side of a square */
    Square *squares;
} MapGrid;

int cake_map_width(int columns, int rows)
{
    const int most = MIN(columns, 2 * rows);
    return most < CAKE_SIDE ? MAX(most, 0) : most - most % CAKE_SIDE;
}

static MapGrid count_squares(const CakeState *state, int width)
{
    const uint32_t side = (uint32_t)MIN(width, CAKE_SIDE);
    Square *squares = memory_new((size_t)side * side, sizeof *squares);
    for (const CakeAgent *agent = state->agents; agent < state->agents + state->count; agent++) {
        const uint32_t row = cake_strip(agent->place.y, side);
        squares[row * side + cake_strip(agent->place.x, side)].alive[agent->kind]++;
    }
    return (MapGrid){(int)side, MAX(width / CAKE_SIDE, 1), squares};
}

/* The kind that leads under `rows` half blocks from (x, y) down; CAKE_KINDS if nobody is there. */
static CakeKind leader_at(const MapGrid *grid, int x, int y, int rows)
{
    const int column = x / grid->zoom;
    uint32_t alive[CAKE_KINDS] = {0};
    for (int half = y; half < y + rows && half / grid->zoom < grid->side; half++)
        for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
            alive[kind] += grid->squares[half / grid->zoom * grid->side + column].alive[kind];
    const uint32_t most = MAX(alive[CAKE_MODEST], MAX(alive[CAKE_FAIR], alive[CAKE_GREEDY]));
    CakeKind leaders[CAKE_KINDS];
    int count = 0;
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        if (most > 0 && alive[kind] == most)
            leaders[count++] = kind;
    /* Neighbouring ties go to different kinds, so that the picture favours none. */
    return count > 0 ? leaders[(column + y / grid->zoom) % count] : CAKE_KINDS;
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
    const MapGrid grid = count_squares(state, area.width);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            if (symbols)
                draw_symbol(canvas, area.x + x, area.y + y, leader_at(&grid, x, 2 * y, 2));
            else
                draw_halves(canvas, area.x + x, area.y + y, leader_at(&grid, x, 2 * y, 1),
                            leader_at(&grid, x, 2 * y + 1, 1));
        }
    }
    free(grid.squares);
}
