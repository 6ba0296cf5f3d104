#include "tui/heat_map.h"

#include "base/language.h"

enum { NARROWEST = 3, WIDEST = 12, TALLEST = 3, ITEM_GAP = 2, SCALE_WIDTH = 12 };

static const char *const SHADES[] = {"·", "░", "▒", "▓", "█"};

const Binding HEAT_MAP_KEYS[] = {
    {ACTION_BACKWARD, {K_LEFT, 'h'}, N_("cell"), N_("choose a cell")},
    {ACTION_FORWARD, {K_RIGHT, 'l'}, N_("cell"), N_("choose a cell")},
    {ACTION_STRIDE_BACKWARD, {K_UP, 'k'}, N_("cell"), N_("choose a cell")},
    {ACTION_STRIDE_FORWARD, {K_DOWN, 'j'}, N_("cell"), N_("choose a cell")},
    {ACTION_START, {K_HOME}, NULL, N_("the first or the last cell")},
    {ACTION_END, {K_END}, NULL, N_("the first or the last cell")},
    {0},
};

size_t heat_map_choose(const HeatMap *map, size_t chosen, const Input *input, Action click)
{
    const Action action = input->action;
    if (action == click)
        return MIN((size_t)input->value, map->count - 1);
    if (action == ACTION_START || action == ACTION_END)
        return action == ACTION_START ? 0 : map->count - 1;
    const int from = (int)heat_map_row_of(map, chosen);
    const int row =
        CLAMP(from + (action == ACTION_STRIDE_FORWARD) - (action == ACTION_STRIDE_BACKWARD), 0,
              (int)map->down.count - 1);
    int column = (int)(chosen - heat_map_row_start(map, (size_t)from));
    column += (action == ACTION_FORWARD) - (action == ACTION_BACKWARD);
    /* A triangle's rows are half a cell apart, so a straight path zigzags. */
    if (map->triangle)
        column += row / 2 - from / 2;
    return heat_map_row_start(map, (size_t)row) +
           (size_t)CLAMP(column, 0, (int)heat_map_row_length(map, (size_t)row) - 1);
}

static const char *shade_of(double level)
{
    const int shade = (int)(level * (int)COUNT_OF(SHADES));
    return SHADES[CLAMP(shade, 0, (int)COUNT_OF(SHADES) - 1)];
}

static Line cell_label(const HeatCell *cell, int room)
{
    const char *mark = heat_mark_symbol(cell->mark);
    if (cell->letter)
        return line_format("%c", cell->letter);
    /* The room for a mark is always asked for, so that all cells show their text or none does. */
    return line_format("%s%s", mark, text_width(cell->text) + 1 <= room ? cell->text : "");
}

/* Where cells differ in kind, colour tells the kind, and only shading is left for the level. */
static bool has_colour_scale(const Canvas *canvas, const HeatMap *map)
{
    return canvas_has_heat(canvas) && !map->keys[0].name;
}

static void draw_cell(Canvas *canvas, Rect area, const HeatMap *map, const HeatCell *cell,
                      bool chosen)
{
    const Rect middle = {area.x, area.y + (area.height - 1) / 2, area.width, 1};
    if (!cell->known) {
        canvas_text_centred(canvas, middle, STYLE_MUTED, cell->text[0] ? cell->text : "?");
    } else if (has_colour_scale(canvas, map)) {
        Style style = style_heat(cell->level);
        style.bold = cell->mark != HEAT_UNMARKED;
        canvas_fill(canvas, area, style, " ");
        canvas_text_centred(canvas, middle, style, cell_label(cell, area.width - 2).text);
    } else {
        const Line label = cell_label(cell, area.width - (area.height > 1 ? 2 : 3));
        canvas_fill(canvas, area, (Style){.colour = cell->colour}, shade_of(cell->level));
        canvas_text_centred(canvas, middle,
                            (Style){cell->mark ? COLOUR_PLAIN : cell->colour,
                                    cell->mark || cell->letter,
                                    .reverse = cell->letter && cell->level >= 0.6},
                            label.text);
    }
    if (chosen) {
        const Style cursor = {.bold = true, .reverse = true};
        const bool roomy = middle.width >= NARROWEST;
        if (roomy)
            canvas_cell(canvas, middle.x, middle.y, cursor, "[");
        canvas_cell(canvas, middle.x + middle.width - 1, middle.y, cursor, roomy ? "]" : "◂");
        canvas_claim_cursor(canvas, middle.x, middle.y, CLAIM_CHOSEN);
    }
}

/* The size of a cell, and where the whole map would lie. Only `view` is drawn in. */
typedef struct {
    int width, height;
    Rect whole, view;
} Placing;

static Rect cell_area(const Placing *placing, const HeatMap *map, size_t row, size_t column)
{
    const int indent = map->triangle ? (int)(map->down.count - 1 - row) * placing->width / 2 : 0;
    return (Rect){placing->whole.x + indent + (int)column * placing->width,
                  placing->whole.y + (int)row * placing->height, placing->width, placing->height};
}

static bool in_view(const Placing *placing, Rect area)
{
    return rect_contains(placing->view, area.x, area.y) &&
           rect_contains(placing->view, area.x + area.width - 1, area.y + area.height - 1);
}

/* How many cells are scrolled out of sight, to keep the one at `place` near the middle. */
static int hidden_before(int place, int count, int shown)
{
    return CLAMP(place - shown / 2, 0, MAX(count - shown, 0));
}

static Placing place(Rect area, const HeatMap *map, size_t chosen)
{
    const int rows = (int)map->down.count, columns = (int)map->across.count;
    Placing placing = {.width = CLAMP(area.width / columns, NARROWEST, WIDEST),
                       .height = CLAMP(area.height / rows, 1, TALLEST)};
    if (map->triangle) {
        /* An even width, to shift by half of, that keeps the triangle near its true shape. */
        placing.width = CLAMP(area.width / columns / 2, 1, placing.height + 1) * 2;
        placing.height = CLAMP(placing.width / 2 - 1, 1, placing.height);
    }
    placing.whole = (Rect){0, 0, placing.width * columns, placing.height * rows};
    const int shown = area.width / placing.width;
    placing.view = (Rect){area.x, area.y, MIN(shown, columns) * placing.width,
                          MIN(area.height, placing.whole.height)};
    if (map->triangle)
        placing.view = rect_centred(area, placing.view.width, placing.view.height);
    const size_t row = heat_map_row_of(map, chosen);
    const Rect cell = cell_area(&placing, map, row, chosen - heat_map_row_start(map, row));
    placing.whole.x = placing.view.x -
                      placing.width * hidden_before(howmany(cell.x, placing.width), columns, shown);
    placing.whole.y = placing.view.y -
                      placing.height * hidden_before((int)row, rows, area.height / placing.height);
    return placing;
}

static int widest_label(const HeatSide *side)
{
    int widest = 0;
    for (size_t i = 0; i < side->count; i++) {
        const int width = text_width(side->labels[i].text);
        widest = MAX(widest, width);
    }
    return widest;
}

static void draw_labels(Canvas *canvas, const Placing *placing, const HeatMap *map, Rect area)
{
    const Rect view = placing->view;
    for (size_t row = 0; row < map->down.count; row++) {
        const int y = cell_area(placing, map, row, 0).y + (placing->height - 1) / 2;
        if (rect_contains(view, view.x, y))
            canvas_text_right(canvas, (Rect){area.x, y, view.x - area.x - 1, 1}, STYLE_PLAIN,
                              map->down.labels[row].text);
    }
    const int span = howmany(widest_label(&map->across) + 1, placing->width);
    const size_t stride = (size_t)figure_round_step((uint64_t)span);
    for (size_t column = 0; column < map->across.count; column += stride) {
        const char *label = map->across.labels[column].text;
        const int middle = cell_area(placing, map, 0, column).x + placing->width / 2;
        const int x = MAX(middle - (text_width(label) + 1) / 2, area.x);
        if (rect_contains(view, middle, view.y) && x + text_width(label) <= area.x + area.width)
            canvas_text(canvas, (Rect){x, view.y + view.height, text_width(label), 1}, STYLE_PLAIN,
                        label);
    }
}

/* Beside their corners where there is room, and only while those are in sight. */
static void draw_corners(Canvas *canvas, const Placing *placing, const HeatMap *map, Rect area)
{
    const size_t last = map->down.count - 1;
    const Rect top = cell_area(placing, map, 0, 0), left = cell_area(placing, map, last, 0);
    const int after = top.x + top.width + 1;
    const Rect below = {placing->view.x, left.y + left.height, placing->view.width, 1};
    if (in_view(placing, top))
        canvas_text(canvas, (Rect){after, top.y, area.x + area.width - after, 1}, STYLE_PLAIN,
                    map->corners[0].text);
    const int needed = text_width(map->corners[1].text) + text_width(map->corners[2].text) + 2;
    Rect row = rect_centred((Rect){area.x, below.y, area.width, 1}, MAX(below.width, needed), 1);
    if (in_view(placing, cell_area(placing, map, last, last)))
        canvas_put_right(canvas, &row, STYLE_PLAIN, map->corners[2].text);
    if (in_view(placing, left))
        canvas_put(canvas, &row, STYLE_PLAIN, map->corners[1].text);
}

/* Says in which directions there are cells out of sight. */
static void draw_overflow(Canvas *canvas, const Placing *placing, Rect row)
{
    const Rect whole = placing->whole, view = placing->view;
    const Line arrows =
        line_format("%s%s%s%s", whole.x < view.x ? "←" : "", whole.y < view.y ? "↑" : "",
                    whole.y + whole.height > view.y + view.height ? "↓" : "",
                    whole.x + whole.width > view.x + view.width ? "→" : "");
    if (arrows.text[0])
        canvas_text_right(canvas, row, STYLE_ACCENT,
                          line_format(" %s %s", _("more"), arrows.text).text);
}

void heat_map_draw(Canvas *canvas, Rect area, const HeatMap *map, size_t chosen, Action click)
{
    Rect cells = area;
    rect_take_bottom(&cells, 1);
    if (!map->triangle) {
        canvas_text(canvas, rect_take_top(&cells, 1), STYLE_MUTED, heat_map_directions(map).text);
        rect_take_left(&cells, MIN(widest_label(&map->down) + 1, area.width / 3));
    }
    if (cells.height == 0 || cells.width < WIDEST)
        return;
    const Placing placing = place(cells, map, chosen);
    for (size_t row = 0; row < map->down.count; row++)
        for (size_t column = 0; column < heat_map_row_length(map, row); column++) {
            const size_t index = heat_map_row_start(map, row) + column;
            const Rect cell = cell_area(&placing, map, row, column);
            if (!in_view(&placing, cell))
                continue;
            draw_cell(canvas, cell, map, &map->cells[index], index == chosen);
            canvas_dragspot(canvas, cell, click, (int)index);
        }
    (map->triangle ? draw_corners : draw_labels)(canvas, &placing, map, area);
    draw_overflow(canvas, &placing, area);
}

/* The legend's items flow from left to right, and on to new rows. */
typedef struct {
    Canvas *canvas;
    Rect area; /* with no height, nothing is drawn, but the rows are counted */
    Rect row;
    int rows;
} Legend;

/* Returns where the symbol goes. */
static Rect add_item(Legend *legend, const char *before, int symbol_width, const char *after)
{
    const int width = text_width(before) + symbol_width + 1 + text_width(after);
    if (width > legend->row.width) {
        legend->row = rect_take_top(&legend->area, 1);
        legend->rows++;
    }
    Rect item = rect_take_left(&legend->row, width + ITEM_GAP);
    canvas_put(legend->canvas, &item, STYLE_MUTED, before);
    const Rect symbol = rect_take_left(&item, symbol_width);
    rect_take_left(&item, 1);
    canvas_put(legend->canvas, &item, STYLE_MUTED, after);
    return symbol;
}

static void add_scale(Legend *legend, const HeatMap *map)
{
    const bool coloured = has_colour_scale(legend->canvas, map);
    const int steps = coloured ? SCALE_WIDTH : (int)COUNT_OF(SHADES);
    Rect scale = add_item(legend, line_format("%s: %s ", map->measure, map->weakest.text).text,
                          steps, map->strongest.text);
    for (int step = 0; step < steps; step++)
        canvas_put(legend->canvas, &scale,
                   coloured ? style_heat((step + 0.5) / steps) : (Style){.colour = map->scale},
                   coloured ? " " : SHADES[step]);
}

static int add_items(Legend legend, const HeatMap *map)
{
    for (const HeatKey *key = map->keys; key < map->keys + COUNT_OF(map->keys) && key->name; key++)
        canvas_text(legend.canvas, add_item(&legend, "", 1, key->name),
                    (Style){key->colour, .bold = true}, (const char[]){key->letter, '\0'});
    if (map->measure)
        add_scale(&legend, map);
    for (HeatMark mark = HEAT_BEST; mark > HEAT_UNMARKED; mark--)
        if (map->marks[mark])
            canvas_text(legend.canvas, add_item(&legend, "", 1, map->marks[mark]), STYLE_STRONG,
                        heat_mark_symbol(mark));
    return legend.rows;
}

void heat_map_draw_legend(Canvas *canvas, Rect *area, const HeatMap *map)
{
    const int rows = add_items((Legend){canvas, .area = {.width = area->width}}, map);
    add_items((Legend){canvas, .area = rect_take_bottom(area, rows)}, map);
}
