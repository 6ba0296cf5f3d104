/* Which cells of a board are in sight, and how large. */
#pragma once

#include "life/model/cells.h"
#include "tui/rect.h"

/* From 1 up, a cell is that many rows high. Below half blocks come braille dots, and each further
 * step puts twice as many cells a side into a dot. */
enum { ZOOM_DOTS = -1, ZOOM_HALVES = 0, ZOOM_TILES = 1, ZOOM_LARGEST = 4 };

/* `columns` × `rows` characters show `across` × `down` cells. */
typedef struct {
    int columns, rows, across, down;
} Scale;

typedef struct {
    int x, y;
} CellPoint;

typedef struct {
    CellPoint centre;
    bool zoomed; /* by hand, to `wanted_zoom`; until then the zoom follows the room */
    int wanted_zoom;
    /* As last laid out: */
    int zoom, whole_zoom; /* the second is the largest that shows the whole board */
    CellsArea shown;
} LifeView;

Scale life_view_scale(int zoom);
/* Centred on what lives. */
LifeView life_view_of(const Cells *cells);
void life_view_centre_on_life(LifeView *view, const Cells *cells);
/* Fits the view into `room`, and returns the part that the cells fill. With a `cursor`, each cell
 * gets characters of its own, and that one stays in sight. */
Rect life_view_lay_out(LifeView *view, const Cells *cells, Rect room, const CellPoint *cursor);
bool life_view_is_whole(const LifeView *view, const Cells *cells);
/* Moves by eighths of what is shown. */
void life_view_pan(LifeView *view, const Cells *cells, int right, int down);
void life_view_zoom(LifeView *view, int zoom);
/* The first of the cells under a character. */
CellPoint life_view_cell_at(const LifeView *view, int column, int row);
