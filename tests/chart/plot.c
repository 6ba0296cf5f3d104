/* The vertical axis of a line chart. */
#include "chart/plot.h"

#include <math.h>

#include "support/test.h"

static const struct {
    double highest, top;
} TOPS[] = {{0, 2}, {2.1, 3}, {7, 8}, {13, 15}, {101, 120}, {300, 300}, {301, 400}, {NAN, 2}};

TEST_EACH(an_automatic_axis_runs_from_zero_to_a_round_number, TOPS)
{
    const Series series[] = {{.values = (const double[]){1, 0}},
                             {.values = (const double[]){NAN, TOPS[_i].highest}}};
    const Axis axis = plot_vertical_axis(&(Plot){.series = series, .series_count = 2, .count = 2});
    ck_assert_double_eq(axis.low, 0);
    ck_assert_double_eq(axis.high, TOPS[_i].top);
}

TEST(a_given_axis_is_kept)
{
    const Axis axis = plot_vertical_axis(&(Plot){.low = -3, .high = 17});
    ck_assert(axis.low == -3 && axis.high == 17);
}
