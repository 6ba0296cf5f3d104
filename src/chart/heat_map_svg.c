/* A heat map in a picture. */
#include <math.h>

#include "chart/heat_map.h"
#include "chart/panel.h"

enum {
    TALLEST = 400,
    TALLEST_CELL = 48,
    WIDEST_CELL = 120,
    TITLE_ROOM = 24,
    CORNER_ROOM = 22,
    LEGEND_ROW = 24,
    SWATCH = 16,
    SCALE_STEPS = 6,
};

static Paint paint_of_level(Colour colour, double level)
{
    return paint_tint(paint_of(colour), 0.1 + 0.9 * level);
}

static Paint paint_of_cell(const HeatCell *cell)
{
    return cell->known ? paint_of_level(cell->colour, cell->level) : PAINT_PAPER;
}

/* Black on a white rim, to show on any shade. */
static void draw_mark(FILE *out, Box box, HeatMark mark)
{
    if (mark == HEAT_UNMARKED)
        return;
    const double room = fmin(box.width, box.height);
    if (mark == HEAT_BEST) {
        /* Around a tiny cell it takes in the neighbours, so that it can be found. */
        const double wider = fmax(10 - box.width, 0), taller = fmax(10 - box.height, 0);
        box = (Box){box.x - wider / 2, box.y - taller / 2, box.width + wider, box.height + taller};
        svg_outline(out, box, PAINT_PAPER, room > 12 ? 6 : 4);
        svg_outline(out, box, 0, room > 12 ? 3 : 2);
        return;
    }
    const double radius = fmin(room / 4, 3.5), inset = fmin(room / 2, 6);
    fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" stroke=\"#fff\"/>\n",
            box.x + fmin(box.width / 2, inset), box.y + fmin(box.height / 2, inset), radius);
}

static void draw_cell_text(FILE *out, Box box, const HeatCell *cell, double size)
{
    const Font font = {size, paint_over(paint_of_cell(cell)), cell->mark == HEAT_BEST,
                       ALIGN_CENTRE};
    const double x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (!cell->known || size < 7)
        return;
    if (!cell->letter) {
        svg_text(out, x, y, font, cell->text);
        return;
    }
    /* The text goes under the letter, in a cell that has room for both. */
    const bool both = cell->text[0] && box.width >= 26 && box.height >= 24;
    svg_text(out, x, y - 5.5 * both, (Font){size, font.paint, true, ALIGN_CENTRE},
             (const char[]){cell->letter, '\0'});
    if (both)
        svg_text(out, x, y + 6.5, (Font){9, font.paint, .alignment = ALIGN_CENTRE}, cell->text);
}

/* One size for all the cells; too small to draw if the longest text cannot be read. */
static double text_size(const HeatMap *map, double width, double height)
{
    const Font unit = {.size = 1};
    double widest = 1;
    for (const HeatCell *cell = map->cells; cell < map->cells + map->count; cell++)
        if (!cell->letter)
            widest = fmax(widest, svg_text_width(unit, cell->text) + 1.2);
    return floor(fmin(fmin(width / widest, height * 0.65), 13));
}

static double widest_label(const HeatSide *side)
{
    double widest = 0;
    for (size_t i = 0; i < side->count; i++)
        widest = fmax(widest, svg_text_width(FONT_SMALL, side->labels[i].text));
    return widest;
}

/* Every how many labels one is shown, when each needs `room` and they are `pitch` apart. */
static size_t label_stride(double room, double pitch)
{
    return (size_t)figure_round_step((uint64_t)ceil(room / pitch));
}

/* Returns the height of what it drew under the grid. */
static double draw_bottom_side(FILE *out, Box grid, Box room, const HeatSide *side)
{
    const double pitch = grid.width / (double)side->count;
    const size_t stride = side->named ? 1 : label_stride(widest_label(side) + 8, pitch);
    const double width = pitch * (double)stride - 4, top = grid.y + grid.height + 5;
    int rows = 1;
    for (size_t i = 0; i < side->count; i += stride) {
        const int needed = svg_name_rows(FONT_SMALL, side->labels[i].text, width);
        rows = MAX(rows, needed);
    }
    const double height = NAME_ROW_HEIGHT * rows;
    for (size_t i = 0; i < side->count; i += stride)
        svg_name_in(out, (Box){grid.x + pitch * ((double)i + 0.5) - width / 2, top, width, height},
                    font_aligned(FONT_SMALL, ALIGN_CENTRE), side->labels[i].text);
    svg_text_in(out, (Box){room.x, top + height + 6, room.width, 18},
                font_aligned(FONT_LABEL, ALIGN_CENTRE), side->title.text);
    return height + 34;
}

static void draw_left_side(FILE *out, Box grid, double room, const HeatSide *side)
{
    const double pitch = grid.height / (double)side->count;
    for (size_t i = 0; i < side->count; i += side->named ? 1 : label_stride(16, pitch))
        svg_text(out, grid.x - 6, grid.y + pitch * ((double)i + 0.5),
                 font_aligned(FONT_SMALL, ALIGN_RIGHT), side->labels[i].text);
    svg_text_upright(out, (Box){grid.x - room, grid.y, TITLE_ROOM - 6, grid.height}, FONT_LABEL,
                     side->title.text);
}

static void draw_layer(FILE *out, Box box, const HeatCell *cell, bool upper, double size)
{
    if (upper) {
        draw_mark(out, box, cell->mark);
        draw_cell_text(out, box, cell, size);
    } else if (cell->known) {
        svg_rect(out, box, paint_of_cell(cell));
    }
}

/* Returns the height used, here and below. */
static double draw_table(FILE *out, Box box, const HeatMap *map)
{
    const size_t columns = map->across.count;
    const double left = TITLE_ROOM + widest_label(&map->down) + 6;
    const double width = fmin((box.width - left) / (double)columns, WIDEST_CELL);
    /* A few rows are made tall enough for the title beside them. */
    const double rows = (double)map->down.count;
    const double height =
        fmin(TALLEST, fmax(TALLEST_CELL * rows, svg_text_width(FONT_LABEL, map->down.title.text))) /
        rows;
    const Box grid = {box.x + left + (box.width - left - width * (double)columns) / 2, box.y + 3,
                      width * (double)columns, height * (double)map->down.count};
    const double size = text_size(map, width, height);
    /* Small cells overlap a little, or a viewer would show hairlines between them. */
    const double seam = fmin(width, height) >= 12 ? 1 : -0.5;
    /* The marks come in a second pass, so that no neighbour covers them. */
    for (int pass = 0; pass < 2; pass++)
        for (size_t row = 0; row < map->down.count; row++)
            for (size_t i = 0; i < columns; i++)
                draw_layer(out,
                           (Box){grid.x + width * (double)i, grid.y + height * (double)row,
                                 width - seam, height - seam},
                           &map->cells[row * columns + i], pass, size);
    draw_left_side(out, grid, left, &map->down);
    return grid.height + 3 +
           draw_bottom_side(out, grid, (Box){box.x + left, .width = box.width - left},
                            &map->across);
}

static void draw_hexagon(FILE *out, double x, double y, double width, Paint fill)
{
    const double half = width / 2, side = width / sqrt(3);
    fprintf(out,
            "<path d=\"M%.1f %.1fl%.1f %.1fv%.1fl%.1f %.1f %.1f %.1fv%.1fz\" fill=\"#%06x\"/>\n", x,
            y - side, half, side / 2, side, -half, side / 2, -half, -side / 2, -side, fill);
}

static double draw_triangle(FILE *out, Box box, const HeatMap *map)
{
    const double rows = (double)map->down.count;
    const double width = fmin(box.width, TALLEST * 2 / sqrt(3)) / rows, pitch = width * sqrt(3) / 2;
    const double middle = box.x + box.width / 2, top = box.y + CORNER_ROOM + width / sqrt(3);
    const double size = text_size(map, width, pitch);
    for (size_t row = 0; row < map->down.count; row++)
        for (size_t i = 0; i <= row; i++) {
            const HeatCell *cell = &map->cells[heat_map_row_start(map, row) + i];
            const double x = middle + width * ((double)i - (double)row / 2);
            const double y = top + pitch * (double)row;
            draw_hexagon(out, x, y, width * 0.96, paint_of_cell(cell));
            draw_cell_text(out, (Box){x - width / 2, y - pitch / 2, width, pitch}, cell, size);
        }
    const Font font = font_aligned(FONT_LABEL, ALIGN_CENTRE);
    const double half = width * rows / 2, bottom = top + pitch * (rows - 1) + width / sqrt(3);
    svg_text_in(out, (Box){box.x, box.y, box.width, CORNER_ROOM - 4}, font, map->corners[0].text);
    svg_text_in(out, (Box){middle - half, bottom, half - 4, CORNER_ROOM}, FONT_LABEL,
                map->corners[1].text);
    svg_text_in(out, (Box){middle + 4, bottom, half - 4, CORNER_ROOM},
                font_aligned(font, ALIGN_RIGHT), map->corners[2].text);
    return bottom + CORNER_ROOM + 6 - box.y;
}

/* The legend's items flow from left to right, and on to new rows. */
typedef struct {
    FILE *out;
    Box box;
    double x, y; /* the next item's left edge and middle */
} SvgLegend;

/* Writes `text` after room for `swatches`, and returns the first of those. */
static Box add_item(SvgLegend *legend, const char *before, int swatches, const char *text)
{
    const double lead = before ? svg_text_width(FONT_SMALL, before) + 5 : 0;
    const double width = lead + SWATCH * swatches + 6 + svg_text_width(FONT_SMALL, text);
    if (legend->x > legend->box.x && legend->x + width > legend->box.x + legend->box.width) {
        legend->x = legend->box.x;
        legend->y += LEGEND_ROW;
    }
    const Box swatch = {legend->x + lead, legend->y - SWATCH / 2.0, SWATCH, SWATCH};
    svg_text(legend->out, swatch.x - 5, legend->y, font_aligned(FONT_SMALL, ALIGN_RIGHT), before);
    svg_text(legend->out, swatch.x + SWATCH * swatches + 6, legend->y, FONT_SMALL, text);
    legend->x += width + 18;
    return swatch;
}

static void add_scale(SvgLegend *legend, const HeatMap *map)
{
    const Line before = line_format("%s: %s", map->measure, map->weakest.text);
    Box swatch = add_item(legend, before.text, SCALE_STEPS, map->strongest.text);
    for (int i = 0; i < SCALE_STEPS; i++, swatch.x += SWATCH)
        svg_rect(legend->out, swatch, paint_of_level(map->scale, (double)i / (SCALE_STEPS - 1)));
}

static double draw_legend(FILE *out, Box box, const HeatMap *map)
{
    SvgLegend legend = {out, box, box.x, box.y + LEGEND_ROW / 2.0};
    for (const HeatKey *key = map->keys; key < map->keys + COUNT_OF(map->keys) && key->name;
         key++) {
        const HeatCell cell = {true, key->colour, key->level, .letter = key->letter};
        const Box swatch = add_item(&legend, NULL, 1, key->name);
        svg_rect(out, swatch, paint_of_cell(&cell));
        draw_cell_text(out, swatch, &cell, 11);
    }
    if (map->measure)
        add_scale(&legend, map);
    for (HeatMark mark = HEAT_BEST; mark > HEAT_UNMARKED; mark--) {
        if (!map->marks[mark])
            continue;
        const Box swatch = add_item(&legend, NULL, 1, map->marks[mark]);
        svg_rect(out, swatch, PAINT_GRID);
        draw_mark(out, swatch, mark);
    }
    return legend.x > box.x ? legend.y + LEGEND_ROW / 2.0 - box.y : 0;
}

void picture_add_heat_map(Picture *picture, const char *heading, const HeatMap *map)
{
    ChartPanel panel = panel_begin(picture, heading);
    Box rest = panel.box;
    rest.y += (map->triangle ? draw_triangle : draw_table)(panel.out, rest, map);
    rest.y += draw_legend(panel.out, rest, map);
    panel.box.height = rest.y - panel.box.y;
    panel_end(picture, &panel);
}
