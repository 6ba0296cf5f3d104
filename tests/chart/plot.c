/* The vertical axis of a line chart. */
#include "chart/plot.h"

#include <math.h>

#include "support/test.h"

static const struct {
    double highest, top;
} TOPS[] = {{0, 2}, {7, 8}, {13, 14}, {101, 120}, {300, 300}, {301, 400}, {NAN, 2}};

TEST_EACH(an_automatic_axis_runs_from_zero_to_a_round_number, TOPS)
{
    const Series series[] = {{.values = (const double[]){1, 0}},
                             {.values = (const double[]){NAN, TOPS[_i].highest}}};
    const Interval range = plot_range(&(Plot){.series = series, .series_count = 2, .count = 2});
    ck_assert_double_eq(range.low, 0);
    ck_assert_double_eq(range.high, TOPS[_i].top);
}

TEST(a_given_axis_is_kept)
{
    const Interval range = plot_range(&(Plot){.low = -3, .high = 17});
    ck_assert(range.low == -3 && range.high == 17);
}
