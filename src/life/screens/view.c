#include "life/screens/view.h"

enum { PANS_ACROSS = 8, NEAR = 10, ZOOM_SMALLEST = -14 /* the largest board in one character */ };

Scale life_view_scale(int zoom)
{
    if (zoom >= ZOOM_TILES)
        return (Scale){2 * zoom, zoom, 1, 1};
    if (zoom == ZOOM_HALVES)
        return (Scale){1, 1, 1, 2};
    const int dot = 1 << (ZOOM_DOTS - zoom);
    return (Scale){1, 1, 2 * dot, 4 * dot};
}

/* The middle of what lives can be empty space, as between gliders that fly apart. */
static CellPoint life_near(const Cells *cells, CellPoint spot)
{
    for (int reach = NEAR;; reach *= 2) {
        const CellsArea area = {MAX(spot.x - reach, 0), MAX(spot.y - reach, 0), 2 * reach,
                                2 * reach};
        if (reach == NEAR && cells_any(cells, area))
            return spot;
        for (int y = area.y; y < MIN(area.y + area.height, cells->height); y++)
            if (cells_any(cells, (CellsArea){area.x, y, area.width, 1}))
                return (CellPoint){cells_find(cells, area.x, y, true), y};
    }
}

void life_view_centre_on_life(LifeView *view, const Cells *cells)
{
    const CellsArea life = cells_bounds(cells);
    view->centre =
        life.width > 0
            ? life_near(cells, (CellPoint){life.x + life.width / 2, life.y + life.height / 2})
            : (CellPoint){cells->width / 2, cells->height / 2};
}

LifeView life_view_of(const Cells *cells)
{
    LifeView view = {.shown = {0, 0, cells->width, cells->height}};
    life_view_centre_on_life(&view, cells);
    return view;
}

/* How much of the board fits, with its corner still at 0, 0. */
static CellsArea area_that_fits(const Cells *cells, Rect room, int zoom)
{
    const Scale scale = life_view_scale(zoom);
    return (CellsArea){0, 0, CLAMP(room.width / scale.columns * scale.across, 1, cells->width),
                       CLAMP(room.height / scale.rows * scale.down, 1, cells->height)};
}

static bool covers(CellsArea area, const Cells *cells)
{
    return area.width == cells->width && area.height == cells->height;
}

static int first_shown(int centre, int shown, int side)
{
    return CLAMP(centre - shown / 2, 0, side - shown);
}

/* Moves the centre just enough to show the cursor. */
static int centre_showing_cursor(int centre, int cursor, int shown)
{
    return CLAMP(centre, cursor - (shown - 1) / 2, cursor + shown / 2);
}

Rect life_view_lay_out(LifeView *view, const Cells *cells, Rect room, const CellPoint *cursor)
{
    view->whole_zoom = ZOOM_LARGEST;
    while (view->whole_zoom > ZOOM_SMALLEST &&
           !covers(area_that_fits(cells, room, view->whole_zoom), cells))
        view->whole_zoom--;
    const int zoom = view->zoomed ? view->wanted_zoom : MAX(view->whole_zoom, ZOOM_HALVES);
    view->zoom = MAX(zoom, cursor ? ZOOM_TILES : ZOOM_SMALLEST);
    view->zoom = MIN(view->zoom, MIN(room.width / 2, room.height));

    CellsArea shown = area_that_fits(cells, room, view->zoom);
    if (cursor)
        view->centre = (CellPoint){centre_showing_cursor(view->centre.x, cursor->x, shown.width),
                                   centre_showing_cursor(view->centre.y, cursor->y, shown.height)};
    shown.x = first_shown(view->centre.x, shown.width, cells->width);
    shown.y = first_shown(view->centre.y, shown.height, cells->height);
    view->shown = shown;
    const Scale scale = life_view_scale(view->zoom);
    return (Rect){room.x, room.y, (shown.width + scale.across - 1) / scale.across * scale.columns,
                  (shown.height + scale.down - 1) / scale.down * scale.rows};
}

bool life_view_is_whole(const LifeView *view, const Cells *cells)
{
    return covers(view->shown, cells);
}

static int panned(int centre, int steps, int shown, int side)
{
    const int moved = first_shown(centre, shown, side) + steps * MAX(shown / PANS_ACROSS, 1);
    return CLAMP(moved, 0, side - shown) + shown / 2;
}

void life_view_pan(LifeView *view, const Cells *cells, int right, int down)
{
    view->centre = (CellPoint){panned(view->centre.x, right, view->shown.width, cells->width),
                               panned(view->centre.y, down, view->shown.height, cells->height)};
}

void life_view_zoom(LifeView *view, int zoom)
{
    view->zoomed = true;
    view->zoom = view->wanted_zoom = CLAMP(zoom, MIN(view->whole_zoom, ZOOM_HALVES), ZOOM_LARGEST);
}

CellPoint life_view_cell_at(const LifeView *view, int column, int row)
{
    const Scale scale = life_view_scale(view->zoom);
    return (CellPoint){view->shown.x + column / scale.columns * scale.across,
                       view->shown.y + row / scale.rows * scale.down};
}
