#include "life/screens/view.h"

#include "base/language.h"
#include "tui/scroll.h"

enum { PANS_ACROSS = 8, NEAR = 10, ZOOM_SMALLEST = -60 /* the plane in a few characters */ };
enum { NUMBERED_SIDE = 10 };

/* `columns` × `rows` characters show `across` × `down` cells. */
typedef struct {
    int columns, rows;
    int64_t across, down;
} Scale;

static Scale scale_of(int zoom)
{
    if (zoom >= ZOOM_TILES)
        return (Scale){2 * zoom, zoom, 1, 1};
    if (zoom == ZOOM_HALVES)
        return (Scale){1, 1, 1, 2};
    const int64_t dot = INT64_C(1) << (ZOOM_DOTS - zoom);
    return (Scale){1, 1, DOTS_ACROSS * dot, DOTS_DOWN * dot};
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
    const Scale scale = scale_of(zoom);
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
        const int64_t dot = scale_of(zoom).across / DOTS_ACROSS;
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

/* Large tiles end in a gap, which one more column on the left balances. */
static int left_gap(const LifeView *view)
{
    return view->zoom > ZOOM_TILES;
}

Rect life_view_measure(const LifeScene *scene, LifeView *view, Rect outer)
{
    const World *world = &scene->world;
    const Area cursor = scene->cursor;
    Rect room = rect_inset(outer, 1, 1);
    rect_take_left(&room, 1);
    view->zoom = choose_zoom(view, world, room, cursor);
    if (cursor.width > 0) {
        const Area size = area_that_fits(world_limits(world), room, view->zoom);
        bring_into_sight(view, (CellPoint){area_right(cursor) - 1, area_bottom(cursor) - 1}, size);
        bring_into_sight(view, (CellPoint){cursor.x, cursor.y}, size);
    }
    view->shown = area_shown(view, world, room, view->zoom);
    const Scale scale = scale_of(view->zoom);
    const int columns = (int)((view->shown.width - 1) / scale.across + 1) * scale.columns;
    const int rows = (int)((view->shown.height - 1) / scale.down + 1) * scale.rows;
    return (Rect){outer.x, outer.y, columns + left_gap(view) + 2, rows + 2};
}

bool life_view_is_whole(const LifeView *view, const World *world)
{
    return view->bounded && area_contains(view->shown, world_limits(world));
}

CellPoint life_view_cell_at(const LifeView *view, int column, int row)
{
    const Scale scale = scale_of(view->zoom);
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
    const Scale scale = scale_of(view->zoom);
    const Area character =
        area_overlap((Area){cell.x, cell.y, scale.across, scale.down}, world_limits(world));
    /* A character can stand for far more than will be in sight, nearly all of it empty. */
    view->centre = world_any(world, character) ? life_near(world, area_middle(character))
                                               : area_middle(character);
    view->panned = true;
    life_view_zoom(view, ZOOM_HALVES);
}

static bool is_stamped(const LifeScene *scene, CellPoint cell)
{
    const Area place = scene->cursor;
    return scene->stamp && world_get(scene->stamp, (CellPoint){cell.x - place.x, cell.y - place.y});
}

static void draw_live_tile(Canvas *canvas, Rect tile, Style style)
{
    if (tile.height > 1) {
        rect_take_right(&tile, 1);
        canvas_fill(canvas, rect_take_bottom(&tile, 1), style, language_is_utf8() ? "▀" : "#");
    }
    canvas_fill(canvas, tile, style, "█");
}

static void draw_tile(const LifeScene *scene, Canvas *canvas, Rect tile, CellPoint cell)
{
    const bool alive = world_get(&scene->world, cell);
    const bool newborn = alive && !world_get(&scene->before, cell);
    const int middle = tile.y + (tile.height - 1) / 2;
    if (is_stamped(scene, cell))
        canvas_fill(canvas, (Rect){tile.x, tile.y, tile.width - (tile.height > 1), tile.height},
                    STYLE_STAMP, language_is_utf8() ? "▒" : "%");
    else if (alive)
        draw_live_tile(canvas, tile, newborn ? STYLE_NEWBORN : STYLE_SURVIVOR);
    else
        canvas_cell(canvas, tile.x + tile.height - 1, middle, STYLE_MUTED,
                    language_is_utf8() ? "·" : ".");
    if (!scene->stamp && area_holds(scene->cursor, cell)) {
        const Style style = {.colour = COLOUR_WARNING, .bold = true, .reverse = alive};
        canvas_cell(canvas, tile.x, middle, style, "[");
        canvas_cell(canvas, tile.x + MAX(tile.width - 2, 1), middle, style, "]");
        canvas_claim_cursor(canvas, tile.x, middle, CLAIM_CHOSEN);
    }
}

static void draw_halves(const LifeScene *scene, Canvas *canvas, Rect place, CellPoint cell)
{
    static const char *const glyphs[] = {NULL, "▀", "▄", "█"};
    const CellPoint under = {cell.x, cell.y + 1};
    const int stamped = is_stamped(scene, cell) + 2 * is_stamped(scene, under);
    const int halves =
        stamped | (world_get(&scene->world, cell) + 2 * world_get(&scene->world, under));
    if (halves > 0)
        canvas_cell(canvas, place.x, place.y, stamped ? STYLE_STAMP : STYLE_SURVIVOR,
                    glyphs[halves]);
}

static void draw_dots(const World *world, Canvas *canvas, Rect place, CellPoint cell, int64_t side)
{
    if (!world_any(world, (Area){cell.x, cell.y, DOTS_ACROSS * side, DOTS_DOWN * side}))
        return;
    uint8_t dots = 0;
    for (int x = 0; x < DOTS_ACROSS; x++)
        for (int y = 0; y < DOTS_DOWN; y++)
            if (world_any(world, (Area){cell.x + x * side, cell.y + y * side, side, side}))
                dots |= braille_dot(x, y);
    braille_draw(canvas, place.x, place.y, STYLE_SURVIVOR, dots,
                 "..::**###"[__builtin_popcount(dots)]);
}

static void draw_cells(const LifeScene *scene, const LifeView *view, Canvas *canvas, Rect area)
{
    const Scale scale = scale_of(view->zoom);
    for (int row = 0; row < area.height; row += scale.rows) {
        for (int column = 0; column < area.width; column += scale.columns) {
            const Rect place = {area.x + column, area.y + row, scale.columns, scale.rows};
            const CellPoint cell = life_view_cell_at(view, column, row);
            if (view->zoom >= ZOOM_TILES)
                draw_tile(scene, canvas, place, cell);
            else if (view->zoom == ZOOM_HALVES)
                draw_halves(scene, canvas, place, cell);
            else
                draw_dots(&scene->world, canvas, place, cell, scale.across / DOTS_ACROSS);
        }
    }
}

/* The rows and columns of a small board, as the line protocol numbers them. */
static void draw_numbers(const LifeView *view, Canvas *canvas, Rect frame, Rect area)
{
    const int zoom = view->zoom;
    for (int x = 0; x < view->shown.width; x++)
        canvas_cell(canvas, area.x + 2 * zoom * x + zoom - 1, frame.y, STYLE_MUTED,
                    (const char[]){(char)('0' + view->shown.x + x), '\0'});
    for (int y = 0; y < view->shown.height; y++)
        canvas_cell(canvas, frame.x, area.y + zoom * y + (zoom - 1) / 2, STYLE_MUTED,
                    (const char[]){(char)('0' + view->shown.y + y), '\0'});
}

static void draw_thumbs(const Cells *cells, const LifeView *view, Canvas *canvas, Rect frame)
{
    const Area shown = view->shown;
    const Thumb x = scroll_thumb(frame.width - 2, (int)shown.x, (int)shown.width, cells->width);
    const Thumb y = scroll_thumb(frame.height - 2, (int)shown.y, (int)shown.height, cells->height);
    const Rect across = {frame.x + 1 + x.offset, frame.y + frame.height - 1, x.length, 1};
    const Rect down = {frame.x + frame.width - 1, frame.y + 1 + y.offset, 1, y.length};
    canvas_fill(canvas, across, STYLE_STRONG, language_is_utf8() ? "━" : "=");
    canvas_fill(canvas, down, STYLE_STRONG, language_is_utf8() ? "┃" : "H");
}

Rect life_view_draw(const LifeScene *scene, const LifeView *view, Canvas *canvas, Rect frame)
{
    const Cells *cells = &scene->world.cells;
    Rect area = canvas_box(canvas, frame, scene->focused ? STYLE_ACCENT : STYLE_MUTED, NULL);
    rect_take_left(&area, left_gap(view));
    draw_cells(scene, view, canvas, area);
    if (!world_is_bounded(&scene->world))
        return area;
    const bool small = MAX(cells->width, cells->height) <= NUMBERED_SIDE;
    if (small && view->zoom >= ZOOM_TILES && !scene->bare)
        draw_numbers(view, canvas, frame, area);
    draw_thumbs(cells, view, canvas, frame);
    return area;
}
