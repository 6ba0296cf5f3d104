#include "base/figure.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "base/text.h"

/* Puts the locale's marks into a number as printf writes it. */
static Figure localise(const char *plain)
{
    const size_t sign = plain[0] == '-';
    const size_t end_of_whole = sign + strspn(plain + sign, DIGITS);
    const bool grouped = end_of_whole - sign > 4;
    Figure figure = {""};
    size_t used = 0;
    for (size_t i = 0; plain[i] && used + 16 < sizeof figure.text; i++) {
        const bool starts_group =
            grouped && i > sign && i < end_of_whole && (end_of_whole - i) % 3 == 0;
        const char character[] = {plain[i], '\0'};
        used += (size_t)snprintf(figure.text + used, sizeof figure.text - used, "%s%s",
                                 starts_group ? language_group_mark() : "",
                                 plain[i] == '.' ? language_decimal_mark() : character);
    }
    return figure;
}

Figure figure_whole(int64_t value)
{
    return localise(line_format("%" PRId64, value).text);
}

Figure figure_count(uint64_t value)
{
    return localise(figure_digits(value).text);
}

Figure figure_digits(uint64_t value)
{
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%" PRIu64, value);
    return figure;
}

Figure figure_fixed(double value, int decimals)
{
    return localise(line_format("%.*f", decimals, value).text);
}

Figure figure_significant(double value, int digits)
{
    return localise(line_format("%.*g", digits, value).text);
}

Figure figure_percent(double fraction, int decimals)
{
    return localise(line_format("%.*f%%", decimals, 100 * fraction).text);
}

Figure figure_percent_between(double fraction, int decimals)
{
    const double least = 1 / pow(10, decimals + 2);
    const double shown = CLAMP(fraction, least, 1 - least);
    const char *mark = fraction < shown ? "<" : fraction > shown ? ">" : "";
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.32s", mark,
             figure_percent(shown, decimals).text);
    return figure;
}

Figure figure_share(double fraction)
{
    return (fraction > 0 && fraction < 1 ? figure_percent_between : figure_percent)(fraction, 1);
}

Figure figure_within(int64_t value, int width)
{
    Figure figure = figure_whole(value);
    double scaled = (double)value;
    for (const char *suffix = "kMGTPE"; *suffix && text_width(figure.text) > width; suffix++) {
        scaled /= 1000;
        if (fabs(scaled) >= 999.5)
            continue;
        figure = localise(line_format("%.1f%c", scaled, *suffix).text);
        if (text_width(figure.text) > width)
            figure = localise(line_format("%.0f%c", scaled, *suffix).text);
        break;
    }
    return figure;
}

uint64_t figure_round_step(uint64_t least)
{
    uint64_t step = 1;
    for (int i = 0; step < least; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}
