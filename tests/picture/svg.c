/* Lines, blocks and dots are drawn as shapes, so that they join whatever the reader's font. */
#include "picture/svg.h"

#include <unistr.h>

enum { WIDTH = 9, HEIGHT = 18, MARGIN = 10, PAPER = 0x16181d, INK = 0xdcdfe4 };

typedef struct {
    FILE *out;
    int x, y;
    unsigned colour;
} Pen;

static unsigned colour_of(const Pty *pty, VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return VTERM_COLOR_IS_DEFAULT_FG(&colour) ? INK : PAPER;
    /* xterm's colour cube, which most terminals share and libvterm does not. */
    static const unsigned levels[] = {0, 95, 135, 175, 215, 255};
    const int cube = VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx - 16 : -1;
    if (cube >= 0 && cube < 216)
        return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(pty->vterm), &colour);
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

static void fill(Pen pen, double left, double top, double width, double height)
{
    fprintf(pen.out, "<path d=\"M%g %gh%gv%gh%gz\" fill=\"#%06x\"/>\n", pen.x + left, pen.y + top,
            width, height, -width, pen.colour);
}

static bool draw_line(Pen pen, uint32_t glyph)
{
    const bool across = u8_strchr((const uint8_t *)"─┬┴┼", glyph);
    const bool upright = u8_strchr((const uint8_t *)"│├┤┼", glyph);
    const bool left = across || u8_strchr((const uint8_t *)"┐┘┤", glyph);
    const bool right = across || u8_strchr((const uint8_t *)"┌└├", glyph);
    const bool up = upright || u8_strchr((const uint8_t *)"└┘┴", glyph);
    const bool down = upright || u8_strchr((const uint8_t *)"┌┐┬", glyph);
    if (left || right)
        fill(pen, left ? 0 : 4, 9, left && right ? WIDTH : 5, 1);
    if (up || down)
        fill(pen, 4, up ? 0 : 9, 1, up && down ? HEIGHT : 9 + up);
    return left || right || up || down;
}

static bool draw_shape(Pen pen, uint32_t glyph)
{
    static const int dot_rows[] = {0, 1, 2, 0, 1, 2, 3, 3};
    static const int dot_columns[] = {0, 0, 0, 1, 1, 1, 0, 1};
    if (glyph == U'▀') {
        fill(pen, 0, 0, WIDTH, HEIGHT / 2.0);
    } else if (glyph >= U'▁' && glyph <= U'█') {
        const double height = HEIGHT * (glyph - U'▀') / 8.0;
        fill(pen, 0, HEIGHT - height, WIDTH, height);
    } else if (glyph >= U'▉' && glyph <= U'▏') {
        fill(pen, 0, 0, WIDTH * (U'▏' + 1 - glyph) / 8.0, HEIGHT);
    } else if (glyph >= 0x2800 && glyph <= 0x28FF) {
        for (int dot = 0; dot < 8; dot++)
            if (glyph >> dot & 1)
                fill(pen, 1 + 4 * dot_columns[dot], 1 + 4.5 * dot_rows[dot], 3, 3);
    } else {
        return draw_line(pen, glyph);
    }
    return true;
}

void svg_print(FILE *out, const Pty *pty)
{
    const int width = pty->width * WIDTH + 2 * MARGIN;
    const int height = pty->height * HEIGHT + 2 * MARGIN;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-size=\"15\" "
            "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" "
            "shape-rendering=\"crispEdges\">\n",
            width, height);
    fill((Pen){out, 0, 0, PAPER}, 0, 0, width, height);
    for (int i = 0; i < pty->width * pty->height; i++) {
        const VTermScreenCell cell = pty_cell(pty, i % pty->width, i / pty->width);
        Pen pen = {out, MARGIN + i % pty->width * WIDTH, MARGIN + i / pty->width * HEIGHT,
                   colour_of(pty, cell.attrs.reverse ? cell.fg : cell.bg)};
        if (pen.colour != PAPER)
            fill(pen, 0, 0, WIDTH, HEIGHT);
        pen.colour = colour_of(pty, cell.attrs.reverse ? cell.bg : cell.fg);
        if (cell.chars[0] > ' ' && cell.chars[0] <= 0x10FFFF && !draw_shape(pen, cell.chars[0]))
            fprintf(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s>&#%u;</text>\n", pen.x,
                    pen.y + 14, pen.colour, cell.attrs.bold ? " font-weight=\"bold\"" : "",
                    cell.chars[0]);
    }
    fputs("</svg>\n", out);
}
