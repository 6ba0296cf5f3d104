#include "odds/format/probability.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"

enum { FEW_DIGITS = 4, MANY_DIGITS = 12, MOST_DECIMALS = 4 };

/* Below this, zeros would outnumber the digits. */
static const double SMALLEST_DECIMAL = 1e-4;
/* The nearest to 1 that a percentage with MOST_DECIMALS comes. */
static const double LEAST_SHORTFALL = 1e-6;

static Line scientific(double logarithm, int digits)
{
    const double unit = pow(10, digits - 1);
    double exponent = floor(logarithm);
    double mantissa = round(pow(10, logarithm - exponent) * unit) / unit;
    if (mantissa >= 10) {
        mantissa = 1;
        exponent++;
    }
    return line_format("%se%.0f", figure_fixed(mantissa, digits - 1).text, exponent);
}

/* Keeps trailing zeros, so that a column has the same number of digits throughout. */
static Figure decimal(double value, int digits)
{
    const int decimals = digits - 1 - (int)floor(log10(value));
    return figure_fixed(value, MAX(decimals, 0));
}

Line probability_percent(Probability chance)
{
    if (probability_impossible(chance) || probability_certain(chance))
        return line_format("%s", figure_percent(probability_certain(chance), 0).text);
    const double value = extended_value(chance.yes);
    const double shortfall = extended_value(chance.no);
    if (shortfall < LEAST_SHORTFALL)
        return line_format(">%s", figure_percent(1 - LEAST_SHORTFALL, MOST_DECIMALS).text);
    if (shortfall < 0.001)
        return line_format("%s", figure_percent(value, MOST_DECIMALS).text);
    if (100 * value >= SMALLEST_DECIMAL)
        return line_format("%s%%", decimal(100 * value, FEW_DIGITS).text);
    return line_format("%s%%", scientific(extended_log10(chance.yes) + 2, FEW_DIGITS).text);
}

static Line decimal_text(ExtendedFloat probability)
{
    const double value = extended_value(probability);
    if (value < DBL_MIN && probability.high > 0)
        return scientific(extended_log10(probability), FEW_DIGITS);
    const Figure figure = figure_significant(value, MANY_DIGITS);
    /* printf pads an exponent to two digits, and scientific() does not. */
    const char *padded = strstr(figure.text, "e-0");
    if (padded)
        return line_format("%.*se-%s", (int)(padded - figure.text), figure.text, padded + 3);
    return line_format("%s", figure.text);
}

Line probability_text(Probability chance)
{
    if (!probability_certain(chance) && extended_value(chance.no) < LEAST_SHORTFALL)
        return line_format("1 − %s", decimal_text(chance.no).text);
    return decimal_text(chance.yes);
}

Line probability_one_in(ExtendedFloat probability)
{
    const double logarithm = -extended_log10(probability);
    if (logarithm >= 9)
        return scientific(logarithm, FEW_DIGITS);
    const double times = 1 / extended_value(probability);
    if (round(times) >= 1e6) {
        const double millions = round(times / 1e5) / 10;
        return line_format(ngettext("%s million", "%s million", (unsigned long)millions),
                           figure_significant(millions, 4).text);
    }
    const Figure figure = times < 10 ? figure_significant(times, 2) : figure_fixed(times, 0);
    return line_format("%s", figure.text);
}
