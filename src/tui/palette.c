#include "tui/palette.h"

#include "base/macros.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, RICH_BLACK = 16, RICH_WHITE = 231 };
enum { OWN = TERMINALS_OWN, DARK_HEATS = 4 };

/* Middling in lightness, so legible on white and on black, and the series in the hues of Okabe
 * and Ito's set for colour-blind readers. */
static const short RICH_INKS[COLOUR_COUNT] = {OWN, 243, 31, 161, 32, 166, 29, 133, 136, 102};
static const short RICH_TINTS[SERIES_COLOURS] = {25, 130, 29, 96, 58, 240};
static const short RICH_BADGES[SERIES_COLOURS] = {81, 215, 85, 219, 220, 252};
/* From navy to yellow, each lighter than the last. The first DARK_HEATS take white figures. */
static const short HEATS[] = {17, 18, 19, 25, 31, 37, 43, 78, 113, 149, 185, 227};

/* No yellow, which vanishes on white, and no blue, which vanishes on black. */
static const short BASIC_INKS[COLOUR_COUNT] = {OWN, OWN,   CYAN,    RED, CYAN,
                                               RED, GREEN, MAGENTA, OWN, OWN};
static const short BASIC_TINTS[SERIES_COLOURS] = {CYAN, RED, GREEN, MAGENTA, YELLOW, BLUE};

static Look rich_look(Style style)
{
    const int series = MAX((int)style.colour - COLOUR_SERIES, 0);
    const int steps = (int)COUNT_OF(HEATS);
    const int step = style.heat > 0 ? (int)MIN(style.heat * (float)steps, (float)steps - 1) : 0;
    switch (style.fill) {
    case FILL_TINT: return (Look){RICH_WHITE, RICH_TINTS[series], style.bold, style.reverse};
    case FILL_BADGE: return (Look){RICH_BLACK, RICH_BADGES[series], style.bold, style.reverse};
    case FILL_HEAT:
        return (Look){step < DARK_HEATS ? RICH_WHITE : RICH_BLACK, HEATS[step], style.bold,
                      style.reverse};
    default:
        return (Look){RICH_INKS[style.colour], RICH_INKS[style.background], style.bold,
                      style.reverse};
    }
}

static bool is_pale(short colour)
{
    return colour == CYAN || colour == GREEN || colour == YELLOW;
}

static Look basic_look(Style style, bool is_text)
{
    if (style.fill == FILL_TINT) {
        const short tint = BASIC_TINTS[MAX((int)style.colour - COLOUR_SERIES, 0)];
        /* Many terminals turn bold black into grey. */
        return is_pale(tint) ? (Look){BLACK, tint, false, style.reverse}
                             : (Look){WHITE, tint, true, style.reverse};
    }
    const short ink = BASIC_INKS[style.colour];
    /* Pale bars show on white, but pale words cannot be read there. */
    if (is_text && is_pale(ink))
        return style.reverse ? (Look){BLACK, ink, false, false}
                             : (Look){OWN, OWN, style.bold, false};
    return (Look){ink, BASIC_INKS[style.background], style.bold, style.reverse};
}

Look palette_look(Palette palette, Style style, bool is_text)
{
    if (palette == PALETTE_RICH)
        return rich_look(style);
    if (style.fill == FILL_BADGE)
        return (Look){OWN, OWN, style.bold, true};
    return palette == PALETTE_BASIC ? basic_look(style, is_text)
                                    : (Look){OWN, OWN, style.bold, style.reverse};
}
