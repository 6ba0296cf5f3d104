#include "chart/plot.h"

#include <math.h>

double plot_highest(const Plot *plot)
{
    double highest = 2;
    for (size_t s = 0; s < plot->series_count; s++)
        for (size_t i = 0; i < plot->count; i++)
            highest = fmax(highest, plot->series[s].values[i]);
    return highest;
}

static double round_ceiling(double highest)
{
    const double unit = pow(10, floor(log10(highest)));
    const double step = highest < 2 * unit ? fmax(unit / 5, 2) : fmax(unit, 2);
    return ceil(highest / step) * step;
}

PlotRange plot_range(const Plot *plot)
{
    return plot->low == plot->high ? (PlotRange){0, round_ceiling(plot_highest(plot))}
                                   : (PlotRange){plot->low, plot->high};
}
