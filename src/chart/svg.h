/* The shapes and the text that every chart is drawn with. Only chart/ uses this. */
#pragma once

#include <stdio.h>

#include "base/text.h"
#include "chart/style.h"

/* In pixels, with y growing downwards. */
typedef struct {
    double x, y, width, height;
} Box;

/* 0xRRGGBB. */
typedef uint32_t Paint;

enum {
    PAINT_PAPER = 0xFFFFFF,
    PAINT_INK = 0x1A1A1A,
    PAINT_FAINT = 0x5C5C5C,
    PAINT_GRID = 0xDDDDDD
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

typedef struct {
    double size;
    Paint paint;
    bool bold;
    Alignment alignment;
} Font;

#define FONT_LABEL ((Font){.size = 14, .paint = PAINT_INK})
#define FONT_SMALL ((Font){.size = 12, .paint = PAINT_FAINT})

static inline Font font_aligned(Font font, Alignment alignment)
{
    font.alignment = alignment;
    return font;
}

static inline double font_line_height(Font font)
{
    return 1.35 * font.size;
}

Paint paint_of(Colour colour);
/* Dark enough to be read as text on white. */
Paint paint_for_text(Colour colour);
/* White at `strength` 0, and the paint itself at 1. */
Paint paint_tint(Paint paint, double strength);
/* Black or white, whichever reads better on `background`. */
Paint paint_over(Paint background);

void svg_rect(FILE *out, Box box, Paint fill);
void svg_outline(FILE *out, Box box, Paint stroke, double width);
void svg_line(FILE *out, double x1, double y1, double x2, double y2, Paint stroke, double width);
/* Each colour of a series has a shape of its own, which tells it apart in grey print. */
void svg_symbol(FILE *out, double x, double y, Colour colour);

/* The reader's font is unknown, so this is the width in the widest of the usual ones. */
double svg_text_width(Font font, const char *text);
/* Ends in an ellipsis if it had to be cut. */
Line svg_text_fit(Font font, const char *text, double width);
void svg_escape(FILE *out, const char *text);
/* `y` is the middle of the line. Text that is NULL or empty draws nothing, here and below. */
void svg_text(FILE *out, double x, double y, Font font, const char *text);
/* One line, aligned in `box`, and made smaller or cut to fit its width. */
void svg_text_in(FILE *out, Box box, Font font, const char *text);
/* The same, but a long name takes several small rows, as many as the box has room for. */
enum { NAME_ROW_HEIGHT = 13 };
int svg_name_rows(Font font, const char *text, double width);
void svg_name_in(FILE *out, Box box, Font font, const char *text);
/* Reads upwards, centred in `box`. */
void svg_text_upright(FILE *out, Box box, Font font, const char *text);
/* Wraps from the top of `box`, and returns the height used. With no `out` it only measures. */
double svg_paragraph(FILE *out, Box box, Font font, const char *text);
