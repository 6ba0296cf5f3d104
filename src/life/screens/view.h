/* Which cells of a board or of the plane are in sight, and how large. */
#pragma once

#include "life/model/world.h"
#include "tui/canvas.h"

/* From 1 up, a cell is that many rows high. Below half blocks come braille dots, and each further
 * step puts twice as many cells a side into a dot. */
enum { ZOOM_DOTS = -1, ZOOM_HALVES = 0, ZOOM_TILES = 1, ZOOM_LARGEST = 4 };

/* `columns` × `rows` characters show `across` × `down` cells. */
typedef struct {
    int columns, rows;
    int64_t across, down;
} ZoomScale;

ZoomScale zoom_scale(int zoom);

/* Until a person moves it, the view of a board follows the room. That of the plane makes way for a
 * growing pattern while single cells can still be seen, and goes after one that has left it. */
typedef struct {
    CellPoint centre;
    int wanted_zoom;
    bool zoomed, panned; /* by hand */
    bool following;      /* shows the whole board, or all that lives on the plane, at any zoom */
    /* As last laid out: */
    int zoom, whole_zoom; /* the second is the largest that shows everything */
    CellPoint whole_middle;
    bool bounded;
    Area shown;
} LifeView;

/* Large tiles end in a gap, which one more column on the left balances. */
static inline int life_view_left_gap(const LifeView *view)
{
    return view->zoom > ZOOM_TILES;
}

/* Centred on what lives. */
LifeView life_view_of(const World *world);
/* Lays the view out, and returns the size of its frame, at the top left of `outer`. A `cursor` that
 * is not empty stays in sight, and large enough to draw with. */
Rect life_view_measure(LifeView *view, const World *world, Area cursor, Rect outer);
/* Never true of the plane. */
bool life_view_is_whole(const LifeView *view, const World *world);
/* The first of the cells under a character. */
CellPoint life_view_cell_at(const LifeView *view, int column, int row);

/* Moves by eighths of what is shown. */
void life_view_pan(LifeView *view, const World *world, int64_t right, int64_t down);
void life_view_zoom(LifeView *view, int zoom);
void life_view_fit(LifeView *view);
/* Keeps the view of the plane from moving by itself, as under the mouse. */
void life_view_hold(LifeView *view);
/* Centres on what lives: on the plane, on what is nearest to `home`. */
void life_view_find(LifeView *view, const World *world, CellPoint home);
/* Zooms in from dots on the character that starts at `cell`. */
void life_view_close_in(LifeView *view, const World *world, CellPoint cell);
