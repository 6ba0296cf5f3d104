#include "chart/cell_map.h"

#include <math.h>
#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "chart/panel.h"

enum { SHADES = 3, TALLEST = 520, LARGEST_CELL = 40, LEAST_RULED_CELL = 6 };

/* The field as it is drawn. */
typedef struct {
    int64_t side; /* of a block, in cells */
    int columns, rows;
    double *densities;
    double least, most; /* among those above 0 */
} Blocks;

static Blocks gather(const CellMap *map)
{
    /* Shades take more bytes than single cells do, so there are fewer blocks than that. */
    const int64_t last = MAX(map->width, map->height) - 1;
    int64_t side = 1;
    while (last / side >= (side == 1 ? CELL_MAP_SIDE : CELL_MAP_SIDE * 3 / 4))
        side *= 2;
    Blocks blocks = {side, (int)((map->width - 1) / side) + 1, (int)((map->height - 1) / side) + 1,
                     .least = INFINITY};
    blocks.densities = memory_new((size_t)blocks.columns * (size_t)blocks.rows, sizeof(double));
    for (int i = 0; i < blocks.columns * blocks.rows; i++) {
        const int64_t x = i % blocks.columns * side, y = i / blocks.columns * side;
        const CellBlock block = {x, y, MIN(side, map->width - x), MIN(side, map->height - y)};
        const double density =
            map->count(map->context, block) / (double)block.width / (double)block.height;
        blocks.densities[i] = density;
        blocks.least = density > 0 ? fmin(blocks.least, density) : blocks.least;
        blocks.most = fmax(blocks.most, density);
    }
    return blocks;
}

/* 0 for an empty block, then from 1 for the sparsest to SHADES for the fullest. */
static int shade_at(const Blocks *blocks, int column, int row)
{
    const double density = blocks->densities[row * blocks->columns + column];
    if (density == 0 || density == blocks->most)
        return density > 0 ? SHADES : 0;
    return 1 + (int)(SHADES * (density - blocks->least) / (blocks->most - blocks->least));
}

/* A run of blocks is a line one block thick, which takes about six bytes. */
static void draw_shade(FILE *out, const Blocks *blocks, int shade, Paint paint)
{
    int pen_x = 0, pen_y = 0;
    fprintf(out, "<path stroke=\"#%06x\" d=\"M0 .5", paint_tint(paint, 0.2 + 0.8 * shade / SHADES));
    for (int y = 0; y < blocks->rows; y++)
        for (int x = 0; x < blocks->columns; x++) {
            const int start = x;
            while (x < blocks->columns && shade_at(blocks, x, y) == shade)
                x++;
            if (x == start)
                continue;
            fprintf(out, "m%d %dh%d", start - pen_x, y - pen_y, x - start);
            pen_x = x;
            pen_y = y;
        }
    fputs("\"/>\n", out);
}

static void draw_rules(FILE *out, const Blocks *blocks, double scale)
{
    fprintf(out, "<path stroke=\"#%06x\" stroke-width=\"%.3f\" d=\"", PAINT_GRID, 1 / scale);
    for (int x = 1; x < blocks->columns; x++)
        fprintf(out, "M%d 0v%d", x, blocks->rows);
    for (int y = 1; y < blocks->rows; y++)
        fprintf(out, "M0 %dh%d", y, blocks->columns);
    fputs("\"/>\n", out);
}

void picture_add_cells(Picture *picture, const char *heading, const CellMap *map)
{
    ChartPanel panel = panel_begin(picture, heading);
    const Blocks blocks = gather(map);
    const double fitting = fmin(panel.box.width / blocks.columns, (double)TALLEST / blocks.rows);
    /* Whole pixels keep the cells equal, where that costs little room. */
    const double scale = fmin(fitting >= 4 ? floor(fitting) : fitting, LARGEST_CELL);
    const Box box = {round(panel.box.x + (panel.box.width - scale * blocks.columns) / 2),
                     round(panel.box.y), scale * blocks.columns, scale * blocks.rows};
    fprintf(panel.out,
            "<g transform=\"translate(%.0f %.0f) scale(%.4f)\" fill=\"none\" "
            "shape-rendering=\"crispEdges\">\n",
            box.x, box.y, scale);
    for (int shade = blocks.side > 1 ? 1 : SHADES; shade <= SHADES; shade++)
        draw_shade(panel.out, &blocks, shade, paint_of(map->colour));
    if (scale >= LEAST_RULED_CELL)
        draw_rules(panel.out, &blocks, scale);
    fputs("</g>\n", panel.out);
    /* Small cells at the edge would be lost in a frame that touched them. */
    const double gap = scale < LEAST_RULED_CELL ? 3 : 0;
    svg_outline(panel.out,
                (Box){box.x - gap, box.y - gap, box.width + 2 * gap, box.height + 2 * gap},
                PAINT_FAINT, 1);
    panel.box.height = box.height;
    if (blocks.side > 1) {
        const Figure side = figure_whole(blocks.side);
        const Line note =
            line_format(_("Each dot stands for %s×%s cells, and is darker where there are more."),
                        side.text, side.text);
        panel.box.height +=
            8 + svg_paragraph(panel.out,
                              (Box){panel.box.x, box.y + box.height + 8, panel.box.width, 0},
                              font_aligned(FONT_SMALL, ALIGN_CENTRE), note.text);
    }
    free(blocks.densities);
    panel_end(picture, &panel);
}
