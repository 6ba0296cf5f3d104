/* A board of cells. */
#include "life/study/fast_forward.h"
#include "support/test.h"

TEST(a_random_fill_has_the_density_asked_for)
{
    static const double chances[] = {0, 0.01, 0.35, 0.5, 0.9, 1};
    Cells cells = cells_new(1000, 1000, false);
    for (size_t i = 0; i < COUNT_OF(chances); i++) {
        cells_fill_random(&cells, chances[i], 7);
        const double error = (double)cells_population(&cells) - 1e6 * chances[i];
        /* Within five standard deviations, which is exact at 0 and 1. */
        ck_assert_double_le(error * error, 25 * 1e6 * chances[i] * (1 - chances[i]));
    }
    cells_free(&cells);
}

TEST(searches_cross_the_words_of_a_row)
{
    Cells cells = cells_new(200, 5, false);
    ck_assert_int_eq(cells_bounds(&cells).width, 0);
    cells_set_run(&cells, 60, 1, 140);
    cells_set(&cells, 7, 3, true);
    ck_assert_uint_eq(cells_population(&cells), 141);
    ck_assert_int_eq(cells_find(&cells, 0, 1, true), 60);
    ck_assert_int_eq(cells_find(&cells, 60, 1, false), 200);
    ck_assert_int_eq(cells_find(&cells, 8, 3, true), 200);
    ck_assert_uint_eq(cells_count(&cells, (Area){7, 1, 190, 3}, UINT64_MAX), 138);
    ck_assert_uint_eq(cells_count(&cells, (Area){199, 0, 1, 5}, 1), 1);
    ck_assert_uint_eq(cells_count(&cells, (Area){8, 0, 52, 5}, 1), 0);
    const Area bounds = cells_bounds(&cells);
    ck_assert(bounds.x == 7 && bounds.y == 1 && bounds.width == 193 && bounds.height == 3);
    cells_free(&cells);
}
