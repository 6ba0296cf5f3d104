#include "chart/svg.h"

#include <math.h>

/* The terminal's hues, which are Okabe and Ito's for colour-blind readers. Here each series has a
 * lightness of its own too, for grey print. */
static const Paint PALETTE[COLOUR_COUNT] = {PAINT_INK, 0xB0B0B0, 0x14688C, 0xC2185B, 0x005C9E,
                                            0xD55E00,  0x2FB88D, 0xDF97C1, 0xF0C63A, 0x333333};

static Paint mix(Paint from, Paint to, double share)
{
    Paint mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double start = from >> shift & 0xFF, end = to >> shift & 0xFF;
        mixed |= (Paint)lround(start + (end - start) * fmin(fmax(share, 0), 1)) << shift;
    }
    return mixed;
}

/* The grey that a paint prints as, from 0 to 1. */
static double lightness(Paint paint)
{
    return (0.25 * (paint >> 16) + 0.65 * (paint >> 8 & 0xFF) + 0.1 * (paint & 0xFF)) / 0xFF;
}

Paint paint_of(Colour colour)
{
    return PALETTE[colour];
}

Paint paint_for_text(Colour colour)
{
    const double lightest = 0.4;
    return mix(0, PALETTE[colour], lightest / lightness(PALETTE[colour]));
}

Paint paint_tint(Paint paint, double strength)
{
    return mix(PAINT_PAPER, paint, strength);
}

Paint paint_over(Paint background)
{
    return lightness(background) < 0.47 ? PAINT_PAPER : PAINT_INK;
}

static void open_rect(FILE *out, Box box)
{
    fprintf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"", box.x, box.y,
            fmax(box.width, 0), fmax(box.height, 0));
}

void svg_rect(FILE *out, Box box, Paint fill)
{
    open_rect(out, box);
    fprintf(out, " fill=\"#%06x\"/>\n", fill);
}

void svg_outline(FILE *out, Box box, Paint stroke, double width)
{
    open_rect(out, box);
    fprintf(out, " fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\"/>\n", stroke, width);
}

void svg_line(FILE *out, double x1, double y1, double x2, double y2, Paint stroke, double width)
{
    fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"#%06x\" stroke-width=\"%g\"/>\n", x1,
            y1, x2, y2, stroke, width);
}

void svg_symbol(FILE *out, double x, double y, Colour colour)
{
    /* A circle, a square, a triangle, a diamond, an upturned triangle and a cross. */
    static const char *const shapes[SERIES_COLOURS] = {"m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
                                                       "m-4.5-4.5h9v9h-9z",
                                                       "m0-6.5l6 11h-12z",
                                                       "m0-6.5l6 6.5-6 6.5-6-6.5z",
                                                       "m0 6.5l6-11h-12z",
                                                       "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"};
    fprintf(out, "<path d=\"M%.1f %.1f%s\" fill=\"#%06x\" stroke=\"#fff\"/>\n", x, y,
            shapes[colour >= COLOUR_SERIES ? colour - COLOUR_SERIES : 0], paint_of(colour));
}
