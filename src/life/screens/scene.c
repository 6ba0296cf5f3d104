#include "life/screens/scene.h"

#include "base/language.h"
#include "tui/scroll.h"

enum { NUMBERED_SIDE = 10 };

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
    const ZoomScale scale = zoom_scale(view->zoom);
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

Rect life_scene_draw(const LifeScene *scene, const LifeView *view, Canvas *canvas, Rect frame)
{
    const Cells *cells = &scene->world.cells;
    Rect area = canvas_box(canvas, frame, scene->focused ? STYLE_ACCENT : STYLE_MUTED, NULL);
    rect_take_left(&area, life_view_left_gap(view));
    draw_cells(scene, view, canvas, area);
    if (!world_is_bounded(&scene->world))
        return area;
    const bool small = MAX(cells->width, cells->height) <= NUMBERED_SIDE;
    if (small && view->zoom >= ZOOM_TILES && !scene->bare)
        draw_numbers(view, canvas, frame, area);
    draw_thumbs(cells, view, canvas, frame);
    return area;
}
