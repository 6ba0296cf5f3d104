/* Whether words can be read in the colours that they get. */
#include "tui/palette.h"

#include <math.h>

#include "support/screen.h"
#include "support/test.h"

/* Of one of xterm's 256 colours from 16 on, as the WCAG defines it. */
static double luminance(int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0, rest = colour - 16; channel < 3; channel++, rest /= 6) {
        const int in_cube = rest % 6 == 0 ? 0 : 55 + 40 * (rest % 6);
        const double level = (colour >= 232 ? 8 + 10 * (colour - 232) : in_cube) / 255.0;
        sum += weights[channel] * (level == 0 ? 0 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(Style style)
{
    const Look look = palette_look(PALETTE_RICH, style, true);
    const double ratio = (luminance(look.ink) + 0.05) / (luminance(look.ground) + 0.05);
    return fmax(ratio, 1 / ratio);
}

TEST(words_are_legible_on_every_fill)
{
    for (int series = 0; series < SERIES_COLOURS; series++) {
        const Colour colour = style_series(series).colour;
        ck_assert_double_ge(contrast((Style){.colour = colour, .fill = FILL_TINT}), 4.5);
        ck_assert_double_ge(contrast((Style){.colour = colour, .fill = FILL_BADGE}), 4.5);
    }
    for (int percent = 0; percent <= 100; percent++)
        ck_assert_double_ge(contrast(style_heat(percent / 100.0)), 4.5);
}

TEST(with_8_colours_bars_are_cyan_or_green_but_words_are_not)
{
    for (int series = 0; series <= 2; series += 2) {
        const Style style = style_series(series);
        ck_assert_int_eq(palette_look(PALETTE_BASIC, style, true).ink, TERMINALS_OWN);
        ck_assert_int_ne(palette_look(PALETTE_BASIC, style, false).ink, TERMINALS_OWN);
    }
}

TEST(with_8_colours_the_arrows_in_the_footer_are_words_too)
{
    Pty *pty = screen_open(80, 24, "TERM=xterm banco odds", "q quit");
    const VTermPos arrow = screen_find(pty, "↑/↓");
    const VTermScreenCell cell = pty_cell(pty, arrow.col, arrow.row);
    ck_assert(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
}
