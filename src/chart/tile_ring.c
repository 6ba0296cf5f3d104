#include "chart/tile_ring.h"

#include <math.h>

#include "chart/panel.h"

enum { TILE_HEIGHT = 88, PADDING = 6, MIDDLE_PADDING = 22, LINE_HEIGHT = 17 };

static Box tile_box(Box ring, int last, int index)
{
    const int side = index / last, along = index % last;
    const int places[][2] = {{along, 0}, {last, along}, {last - along, last}, {0, last - along}};
    const double width = ring.width / (last + 1);
    return (Box){ring.x + width * places[side][0], ring.y + TILE_HEIGHT * places[side][1], width,
                 TILE_HEIGHT};
}

static void draw_tile(FILE *out, Box box, const RingTile *tile)
{
    /* Never so dark that black text is lost on it. */
    svg_rect(out, box, paint_tint(paint_of(tile->style.colour), 0.5 * fmin(tile->level, 1)));
    svg_outline(out, box, PAINT_FAINT, 1);
    if (tile->style.bold)
        svg_outline(out, (Box){box.x + 2, box.y + 2, box.width - 4, box.height - 4}, PAINT_INK,
                    2.5);
    Box row = {box.x + PADDING, box.y + PADDING, box.width - 2 * PADDING, 10};
    svg_text_in(out, row, (Font){.size = 10, .paint = PAINT_INK}, tile->corner.text);
    svg_name_in(out, (Box){row.x, box.y + 17, row.width, 28},
                (Font){14, PAINT_INK, true, ALIGN_CENTRE}, tile->name.text);
    row.y = box.y + 47;
    row.height = LINE_HEIGHT;
    for (size_t i = 0; i < COUNT_OF(tile->lines); i++, row.y += LINE_HEIGHT)
        svg_text_in(out, row, (Font){13, PAINT_INK, .alignment = ALIGN_CENTRE},
                    tile->lines[i].text);
}

static void draw_middle(FILE *out, Box box, const TileRing *ring)
{
    const double for_bars = ring->bars ? AXIS_HEIGHT + 12 + 22 * (double)ring->bars->count : 0;
    Font font = FONT_LABEL;
    while (font.size > 8 && svg_paragraph(NULL, box, font, ring->text) > box.height - for_bars)
        font.size--;
    const double used = svg_paragraph(out, box, font, ring->text) + 12;
    if (ring->bars)
        bar_chart_draw(out, (Box){box.x, box.y + used, box.width, box.height - used}, ring->bars, 0,
                       ring->bars->count);
}

void picture_add_ring(Picture *picture, const char *heading, const TileRing *ring)
{
    ChartPanel panel = panel_begin(picture, heading);
    const int last = (int)ring->count / 4;
    panel.box.height = TILE_HEIGHT * (last + 1);
    for (int i = 0; i < 4 * last; i++)
        draw_tile(panel.out, tile_box(panel.box, last, i), &ring->tiles[i]);
    const double across = panel.box.width / (last + 1) + MIDDLE_PADDING;
    const double down = TILE_HEIGHT + MIDDLE_PADDING - PADDING;
    draw_middle(panel.out,
                (Box){panel.box.x + across, panel.box.y + down, panel.box.width - 2 * across,
                      panel.box.height - 2 * down},
                ring);
    panel_end(picture, &panel);
}
