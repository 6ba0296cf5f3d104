#include "chart/axis.h"

#include <math.h>

#include "base/figure.h"

/* Forgives the error of a division, when a value should be a whole number of steps. */
static const double SLACK = 1e-9;

double axis_place(const Axis *axis, double value)
{
    if (axis->low == axis->high)
        return 0.5;
    const double place = axis->logarithmic ? log(value / axis->low) / log(axis->high / axis->low)
                                           : (value - axis->low) / (axis->high - axis->low);
    return fmin(fmax(place, 0), 1);
}

/* The least of 1, 2 and 5 times a power of ten that is `least` or more. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    return power * (double)figure_round_step((uint64_t)ceil(least / power - SLACK));
}

static Ticks decades(const Axis *axis, int parts)
{
    const double span = log10(axis->high / axis->low);
    const int stride = MAX((int)ceil(span / parts), 1);
    const bool thirds = 2 * span <= parts;
    Ticks ticks = {.count = 0};
    for (int power = (int)floor(log10(axis->low)); power <= log10(axis->high); power += stride)
        for (int times = 1; times <= (thirds ? 3 : 1); times += 2) {
            const double value = times * pow(10, power);
            if (value >= axis->low && value <= axis->high && ticks.count < MOST_TICKS)
                ticks.values[ticks.count++] = value;
        }
    return ticks;
}

Ticks axis_ticks(const Axis *axis, int parts)
{
    parts = CLAMP(parts, 1, MOST_TICKS - 1);
    if (!(axis->high > axis->low))
        return (Ticks){{axis->low}, 1};
    if (axis->logarithmic)
        return decades(axis, parts);
    const double step = fmax(round_step((axis->high - axis->low) / parts), axis->whole);
    const double first = ceil(axis->low / step - SLACK);
    Ticks ticks = {.count = 0};
    while (ticks.count < MOST_TICKS && first + (double)ticks.count <= axis->high / step + SLACK) {
        ticks.values[ticks.count] = (first + (double)ticks.count) * step;
        ticks.count++;
    }
    return ticks;
}

Line axis_label(const Axis *axis, double value)
{
    /* Adding 0 turns -0 into 0. */
    return line_format("%s%s", figure_significant(value + 0.0, 12).text,
                       axis->unit ? axis->unit : "");
}

double axis_round_top(double highest)
{
    if (!(highest > 0))
        return 1;
    const double step = round_step(highest / 6);
    return ceil(highest / step - SLACK) * step;
}
