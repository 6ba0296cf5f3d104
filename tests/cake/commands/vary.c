/* banco cake --vary. */
#include "support/run.h"
#include "support/test.h"

#define QUICK "--runs 3 --first-run 5 --ticks 12 --seed 4 --format json"

static const struct {
    const char *vary;
    size_t rows, row;
    const char *value, *same;
} CELLS[] = {
    {"viscosity=0:1:0.1", 11, 3, "0.3", "--viscosity 0.3"},
    {"distância=0,5:2:0,75", 3, 2, "2.0", "--distance 2"},
    {"agents=100:300:100", 3, 2, "300", "--agents 300"},
    {"justo=0:20:10 --vary greedy=1:2:1", 6, 3, "[10,2]", "--fair 10 --greedy 2"},
    {"mix", 66, 0, "[0,100,0]", "--modest 0 --fair 100 --greedy 0"},
    {"mix", 66, 40, "[40,20,40]", "--modest 40 --fair 20 --greedy 40"},
    {"mistura=25", 15, 11, "[75,0,25]", "--modest 75 --fair 0 --greedy 25"},
    {"mix=50 --vary viscosity=0:1:1", 12, 7, "[1.0,[50,50,0]]", "--greedy 0 --viscosity 1"},
};

TEST_EACH(a_row_is_the_document_of_those_settings, CELLS)
{
    const json_t *rows =
        json_object_get(run_json("banco cake --vary %s " QUICK, CELLS[_i].vary), "rows");
    ck_assert_uint_eq(json_array_size(rows), CELLS[_i].rows);
    json_t *row = json_array_get(rows, CELLS[_i].row);
    const char *key = strstr(CELLS[_i].vary, "--vary") ? "values" : "value";
    ck_assert(json_equal(json_object_get(row, key),
                         test_keep(json_loads(CELLS[_i].value, JSON_DECODE_ANY, NULL))));
    json_object_del(row, key);
    ck_assert(json_equal(row, run_json("banco cake %s " QUICK, CELLS[_i].same)));
}

TEST(a_sweep_is_the_same_on_any_number_of_threads)
{
    ck_assert_str_eq(run_ok("banco cake --vary mix=20 --threads 1 " QUICK),
                     run_ok("banco cake --vary mix=20 --threads 5 " QUICK));
}

TEST(csv_has_a_column_for_each_thing_varied)
{
    const char *csv = run_ok("banco cake --vary mix=50 --vary viscosity=0.5:1:1 --ticks 1 --runs 2 "
                             "--seed 1 --format csv");
    assert_contains(csv, "viscosity,modest,fair,greedy,runs,modest_leads,fair_leads,greedy_leads,");
    assert_contains(csv, "\n0.5,0,100,0,2,0,2,0,0,0,0.0000,100.0000,0.0000,");
}

/* The greedy kill each other in pairs. */
#define DOOMED                                                                                     \
    "banco cake --vary agents=20:20:1 --modest 0 --fair 0 --ticks 99999 --runs 1 --seed 1"

TEST(a_cell_that_always_dies_out_has_no_shares)
{
    assert_contains(run_ok(DOOMED), "0/1  –");
    assert_contains(run_ok(DOOMED " --format csv"), "\n20,1,0,0,0,0,1,,,,0.0000,");
    assert_contains(run_ok(DOOMED " --format json"), "\"mean_percent\": null");
}

TEST(the_heading_names_the_lottery_only_if_it_is_unusual)
{
    assert_lacks(run_ok("banco cake --vary mix=50 --ticks 0"), "lottery");
    assert_contains(run_ok("banco cake --vary mix=50 --ticks 0 --rule lottery=repeat"),
                    "distance 4, lottery=repeat");
}

/* The plain implementation has the fair lead about 12% of these runs, and 62%. */
TEST(viscosity_lets_fairness_win_from_the_edge_of_its_basin)
{
    const json_t *rows =
        json_object_get(run_json("banco cake --modest 40 --fair 20 --greedy 40 --vary "
                                 "viscosity=0:1:1 --runs 50 --seed 1 --format json"),
                        "rows");
    for (size_t i = 0; i < 2; i++) {
        const json_t *fair = json_array_get(json_object_get(json_array_get(rows, i), "types"), 1);
        ck_assert_double_eq_tol(number_in(fair, "leads"), i ? 31 : 6, i ? 10 : 7);
    }
}

TEST(the_triangle_has_each_type_leading_at_its_own_corner)
{
    const char *command = "banco cake --vary mix=50 --runs 2 --ticks 30 --seed 1";
    const char *text = run_ok("%s", command);
    assert_contains(text, "all fair\n       F100\n");
    assert_contains(text, "\n M100  M100  G100\nall modest");
    assert_contains(run_ok("%s --format svg", command),
                    "<title>Fairness takes over from 3 of 6 starting mixes");
}

TEST(crowded_cells_have_no_leader)
{
    const char *text =
        run_ok("banco cake --vary agents=200:40200:40000 --vary fair=0:1:1 --runs 1 --ticks 1");
    assert_contains(text, "# too crowded");
    assert_contains(text, "With 40200 agents or more");
}

static const char *const MISTAKES[][2] = {
    {"--vary fair=0:1:1 --vary greedy=0:1:1 --vary mix", "this is a third"},
    {"--vary mix --vary mix=5", "given twice"},
    {"--vary mix --vary fair=0:1:1", "already varies fair"},
    {"--vary mix --fair 3", "--fair would be ignored"},
    {"--vary mix=3", "4, 5, 10"},
    {"--vary viscocity=0:1:1", "viscosity"},
    {"--vary viscosity", "such as viscosity=0:1:0.25"},
    {"--vary viscosity=0:2:1", "from 0 to 1"},
    {"--vary viscosity=0.5:0.2:0.1", "TO is below FROM"},
    {"--vary viscosity=0:1:0", "STEP must be above 0"},
    {"--vary viscosity=0:1:0.0001", "10001 values"},
    {"--vary viscosity=0:1:0.1234567", "six decimals"},
    {"--vary fair=0:1:0.5", "not a whole number"},
    {"--vary fair=0:9:1 --modest 0 --greedy 0", "with fair weight 0, all three"},
    {"--vary mix --runs 20000", "at most 15151"},
};

TEST_EACH(a_sweep_that_makes_no_sense_is_refused, MISTAKES)
{
    assert_refused(run("banco cake %s", MISTAKES[_i][0]), 2, MISTAKES[_i][1]);
}
