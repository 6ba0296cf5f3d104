#include "tui/braille.h"

#include <unistr.h>

enum { BLANK_PATTERN = 0x2800 };

uint8_t braille_dot(int x, int y)
{
    static const uint8_t bits[DOTS_ACROSS][DOTS_DOWN] = {{1, 2, 4, 64}, {8, 16, 32, 128}};
    return bits[x][y];
}

void braille_draw(Canvas *canvas, int x, int y, Style style, uint8_t dots, char stand_in)
{
    uint8_t glyph[5] = {(uint8_t)stand_in};
    if (canvas_has_braille(canvas))
        u8_uctomb(glyph, (ucs4_t)(BLANK_PATTERN + dots), 4);
    canvas_cell(canvas, x, y, style, (const char *)glyph);
}
