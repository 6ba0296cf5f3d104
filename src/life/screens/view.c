#include "life/screens/view.h"

enum { PANS_ACROSS = 8, NEAR = 10, ZOOM_SMALLEST = -60 /* the plane in a few characters */ };

ZoomScale zoom_scale(int zoom)
{
    if (zoom >= ZOOM_TILES)
        return (ZoomScale){2 * zoom, zoom, 1, 1};
    if (zoom == ZOOM_HALVES)
        return (ZoomScale){1, 1, 1, 2};
    const int64_t dot = INT64_C(1) << (ZOOM_DOTS - zoom);
    return (ZoomScale){1, 1, DOTS_ACROSS * dot, DOTS_DOWN * dot};
}

/* The middle of what lives can be empty space, as between gliders that fly apart. */
static CellPoint life_near(const World *world, CellPoint spot)
{
    const bool close = world_any(world, area_grown((Area){spot.x, spot.y, 0, 0}, NEAR));
    return close ? spot : world_life_near(world, spot);
}

static CellPoint middle_of_life(const World *world)
{
    const Area life = world_bounds(world);
    return life_near(world, area_middle(life.width > 0 ? life : world_limits(world)));
}

LifeView life_view_of(const World *world)
{
    return (LifeView){.centre = middle_of_life(world),
                      .wanted_zoom = ZOOM_TILES,
                      .bounded = world_is_bounded(world),
                      .shown = world_limits(world)};
}

static int64_t cells_in(int characters, int64_t each, int64_t most)
{
    return characters > most / each ? most : MAX(characters * each, 1);
}

/* How many cells fit each way, with the corner still at 0, 0. */
static Area area_that_fits(Area limits, Rect room, int zoom)
{
    const ZoomScale scale = zoom_scale(zoom);
    return (Area){0, 0, cells_in(room.width / scale.columns, scale.across, limits.width),
                  cells_in(room.height / scale.rows, scale.down, limits.height)};
}

static int largest_zoom_for(Area wanted, Area limits, Rect room)
{
    int zoom = ZOOM_LARGEST;
    while (zoom > ZOOM_SMALLEST && !area_contains(area_that_fits(limits, room, zoom),
                                                  (Area){0, 0, wanted.width, wanted.height}))
        zoom--;
    return zoom;
}

static Area area_shown(const LifeView *view, const World *world, Rect room, int zoom)
{
    const Area limits = world_limits(world);
    Area shown = area_around(view->centre, area_that_fits(limits, room, zoom), limits);
    /* On the plane each dot is a node of the tree, which says at once whether it is empty. */
    if (!view->bounded && zoom < ZOOM_DOTS) {
        const int64_t dot = zoom_scale(zoom).across / DOTS_ACROSS;
        shown.x -= (shown.x - limits.x) % dot;
        shown.y -= (shown.y - limits.y) % dot;
    }
    return shown;
}

static void keep_up(LifeView *view, const World *world, Rect room)
{
    const Area life = world_bounds(world);
    const Area shown = area_shown(view, world, room, view->wanted_zoom);
    const int fitting = MIN(view->whole_zoom, ZOOM_TILES);
    const bool lost = !world_any(world, shown);
    const bool outgrown = !area_contains(shown, life) && (view->following || fitting >= ZOOM_DOTS);
    if (life.width == 0 || view->panned)
        return;
    if (view->zoomed && lost) {
        view->centre = world_life_near(world, view->centre);
    } else if (!view->zoomed && (lost || outgrown || view->wanted_zoom < fitting - 1)) {
        view->centre = view->whole_middle;
        view->wanted_zoom = fitting;
    }
}

/* Moves the centre just enough to show a cell. */
static void bring_into_sight(LifeView *view, CellPoint cell, Area size)
{
    view->centre = area_nearest((Area){cell.x - (size.width - 1) / 2,
                                       cell.y - (size.height - 1) / 2, size.width, size.height},
                                view->centre);
}

static int choose_zoom(LifeView *view, const World *world, Rect room, Area cursor)
{
    const Area limits = world_limits(world);
    Area whole = view->bounded ? limits : world_bounds(world);
    if (!view->bounded)
        whole = area_overlap(area_grown(whole, 2 + MAX(whole.width, whole.height) / 32), limits);
    view->whole_middle = area_middle(whole);
    view->whole_zoom = largest_zoom_for(whole, limits, room);
    if (!view->bounded && cursor.width == 0)
        keep_up(view, world, room);
    int zoom = view->wanted_zoom;
    if (view->bounded && !view->zoomed)
        zoom = view->following ? view->whole_zoom : MAX(view->whole_zoom, ZOOM_HALVES);
    if (cursor.width > 0)
        zoom = MAX(MIN(MAX(zoom, ZOOM_TILES), largest_zoom_for(cursor, limits, room)), ZOOM_HALVES);
    return MIN(zoom, MIN(room.width / 2, room.height));
}

Rect life_view_measure(LifeView *view, const World *world, Area cursor, Rect outer)
{
    Rect room = rect_inset(outer, 1, 1);
    rect_take_left(&room, 1);
    view->zoom = choose_zoom(view, world, room, cursor);
    if (cursor.width > 0) {
        const Area size = area_that_fits(world_limits(world), room, view->zoom);
        bring_into_sight(view, (CellPoint){area_right(cursor) - 1, area_bottom(cursor) - 1}, size);
        bring_into_sight(view, (CellPoint){cursor.x, cursor.y}, size);
    }
    view->shown = area_shown(view, world, room, view->zoom);
    const ZoomScale scale = zoom_scale(view->zoom);
    const int columns = (int)((view->shown.width - 1) / scale.across + 1) * scale.columns;
    const int rows = (int)((view->shown.height - 1) / scale.down + 1) * scale.rows;
    return (Rect){outer.x, outer.y, columns + life_view_left_gap(view) + 2, rows + 2};
}

bool life_view_is_whole(const LifeView *view, const World *world)
{
    return view->bounded && area_contains(view->shown, world_limits(world));
}

CellPoint life_view_cell_at(const LifeView *view, int column, int row)
{
    const ZoomScale scale = zoom_scale(view->zoom);
    const int64_t right = MIN(column / scale.columns, (view->shown.width - 1) / scale.across);
    const int64_t down = MIN(row / scale.rows, (view->shown.height - 1) / scale.down);
    return (CellPoint){view->shown.x + right * scale.across, view->shown.y + down * scale.down};
}

void life_view_pan(LifeView *view, const World *world, int64_t right, int64_t down)
{
    const Area shown = view->shown;
    const CellPoint moved = {area_middle(shown).x + right * MAX(shown.width / PANS_ACROSS, 1),
                             area_middle(shown).y + down * MAX(shown.height / PANS_ACROSS, 1)};
    view->centre = area_middle(area_around(moved, shown, world_limits(world)));
    view->panned = true;
}

void life_view_zoom(LifeView *view, int zoom)
{
    /* On the plane there is room to look around even a small pattern. */
    const int widest =
        MIN(view->whole_zoom, view->bounded ? ZOOM_HALVES : MIN(view->zoom, ZOOM_DOTS));
    const int before = view->zoom;
    view->zoomed = true;
    view->zoom = view->wanted_zoom = CLAMP(zoom, widest, ZOOM_LARGEST);
    /* The widest view holds everything only if it is centred on that. */
    if (!view->bounded && zoom <= widest && zoom < before && view->zoom <= view->whole_zoom)
        view->centre = view->whole_middle;
}

void life_view_fit(LifeView *view)
{
    view->zoomed = view->panned = false;
    view->following = true;
    view->wanted_zoom = MIN(view->whole_zoom, ZOOM_TILES);
    view->centre = view->whole_middle;
}

void life_view_hold(LifeView *view)
{
    if (view->bounded)
        return;
    view->panned = true;
    view->wanted_zoom = view->zoom;
}

void life_view_find(LifeView *view, const World *world, CellPoint home)
{
    view->centre = view->bounded ? middle_of_life(world) : life_near(world, home);
    view->panned = false;
    if (!view->bounded)
        life_view_zoom(view, view->zoom < ZOOM_DOTS ? ZOOM_HALVES : view->zoom);
}

void life_view_close_in(LifeView *view, const World *world, CellPoint cell)
{
    const ZoomScale scale = zoom_scale(view->zoom);
    const Area character =
        area_overlap((Area){cell.x, cell.y, scale.across, scale.down}, world_limits(world));
    /* A character can stand for far more than will be in sight, nearly all of it empty. */
    view->centre = world_any(world, character) ? life_near(world, area_middle(character))
                                               : area_middle(character);
    view->panned = true;
    life_view_zoom(view, ZOOM_HALVES);
}
