/* What the charts of a sweep make of each way that runs can end. */
#include "cake/format/charts.h"

#include <math.h>

#include "support/test.h"

enum { CELLS = 4, RUNS = 2 };

/* The last cell has had no run. */
static const uint32_t ENDINGS[CELLS - 1][RUNS][CAKE_KINDS] = {
    {{1, 3, 0}, {1, 9, 0}}, {{0, 0, 0}, {0, 0, 0}}, {{3, 1, 0}, {1, 3, 0}}};

static const CakeSweep *made_up_sweep(void)
{
    static CakePlan plans[CELLS];
    static CakeTally tallies[CELLS];
    static const CakeSweep sweep = {
        {.variations = {{CAKE_DISTANCE, .steps = {0, STEPS_UNIT, CELLS}}}, .directions = 1},
        CELLS,
        plans,
        .tallies = tallies};
    for (size_t cell = 0; cell < COUNT_OF(ENDINGS); cell++) {
        tallies[cell] = (CakeTally){0};
        for (size_t run = 0; run < RUNS; run++) {
            CakeOutcome outcome = {.finished = true};
            memcpy(outcome.census.alive, ENDINGS[cell][run], sizeof outcome.census.alive);
            cake_tally_add(&tallies[cell], &outcome);
        }
    }
    return &sweep;
}

TEST(the_map_tells_a_leader_from_extinction_and_from_a_tie)
{
    HeatMap map = cake_leader_map(made_up_sweep(), 0);
    ck_assert_int_eq(map.cells[0].letter, 'F');
    ck_assert_int_eq(map.cells[1].letter, 'x');
    ck_assert_int_eq(map.cells[2].letter, '=');
    ck_assert(!map.cells[3].known);
    heat_map_free(&map);
}

TEST(a_line_has_a_gap_where_nothing_is_known)
{
    static PlotStore chart;
    const double *fair = chart.values[CAKE_FAIR];
    cake_sweep_plot_fill(&chart, made_up_sweep(), false);
    ck_assert_double_eq_tol(fair[0], 82.5, 1e-9);
    ck_assert(isnan(fair[1]) && isnan(fair[3]));
    cake_sweep_plot_fill(&chart, made_up_sweep(), true);
    ck_assert(fair[0] == 100 && fair[1] == 0 && fair[2] == 50 && isnan(fair[3]));
}
