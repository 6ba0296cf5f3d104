/* The heights of a histogram's columns. */
#include "chart/histogram.h"

#include "support/test.h"

static const struct {
    double apart, scale;
} SCALES[] = {{0, 10}, {15, 15}, {500, 20}};

TEST_EACH(the_column_apart_sets_the_scale_up_to_twice_the_tallest, SCALES)
{
    const HistogramColumn columns[] = {{.height = 4}, {.height = 10}};
    ck_assert_double_eq(histogram_scale(&(Histogram){columns, 2, .apart.height = SCALES[_i].apart}),
                        SCALES[_i].scale);
}

TEST(an_amount_is_shared_by_how_much_of_each_column_it_covers)
{
    HistogramColumn columns[3] = {{0}};
    histogram_share_out(columns, 3, 0.75, 2.75, 8);
    ck_assert_double_eq(columns[0].height, 1);
    ck_assert_double_eq(columns[1].height, 4);
    ck_assert_double_eq(columns[2].height, 3);
}
