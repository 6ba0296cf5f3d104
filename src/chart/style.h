/* Colours by role. Nothing may rest on colour alone: a terminal can have none. */
#pragma once

#include <stdbool.h>

enum { SERIES_COLOURS = 6 };

typedef enum {
    COLOUR_PLAIN,
    COLOUR_MUTED,
    COLOUR_ACCENT,
    COLOUR_WARNING,
    COLOUR_SERIES, /* the first of SERIES_COLOURS, for players and kinds */
    COLOUR_COUNT = COLOUR_SERIES + SERIES_COLOURS,
} Colour;

/* A fill colours the cell behind the text, and brings an ink that is legible on it. */
typedef enum {
    FILL_NONE,
    FILL_TINT,  /* a deep shade of a series' colour, for a whole area; without colour, none */
    FILL_BADGE, /* a bright one, which stands out on any tint; reversed on plainer terminals */
    FILL_HEAT,  /* a step of the scale of heat maps, where canvas_has_heat() */
} Fill;

typedef struct {
    Colour colour;
    bool bold, reverse;
    Fill fill;
    float heat;        /* for FILL_HEAT, from 0 to 1 */
    Colour background; /* for half blocks, where canvas_has_colour() */
} Style;

#define STYLE_PLAIN ((Style){.colour = COLOUR_PLAIN})
#define STYLE_STRONG ((Style){.bold = true})
#define STYLE_MUTED ((Style){.colour = COLOUR_MUTED})
#define STYLE_ACCENT ((Style){.colour = COLOUR_ACCENT, .bold = true})
#define STYLE_WARNING ((Style){.colour = COLOUR_WARNING, .bold = true})
#define STYLE_SELECTED ((Style){.reverse = true})

static inline Style style_series(int index)
{
    return (Style){.colour = (Colour)(COLOUR_SERIES + index % SERIES_COLOURS)};
}

static inline Style style_heat(double fraction)
{
    return (Style){.fill = FILL_HEAT, .heat = (float)fraction};
}
