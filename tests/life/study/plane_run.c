/* The plane's engines, each alone and taking turns, against the naive Life. */
#include "life/study/plane_run.h"

#include "base/random.h"
#include "life/model/summary.h"
#include "life/naive.h"
#include "support/test.h"

enum { AMPLE = 1 << 28, SCANT = 1 << 20 };

static const LifeRule DAY_AND_NIGHT = {0x1C8, 0x1D8};
static const LifeRule SEEDS = {1 << 2, 0};

static PlaneOutcome travel(PlaneRun *run, uint64_t target)
{
    PlaneOutcome outcome = PLANE_OK;
    while (outcome == PLANE_OK && run->generation < target)
        outcome = plane_run_advance(run, target);
    return outcome;
}

static void finish(PlaneRun *run)
{
    Tree *tree = run->plane.tree;
    plane_run_free(run);
    ck_assert_uint_eq(tree->pin_count, 0);
    tree_free(tree);
}

TEST_LOOP(every_engine_and_kernel_gives_the_naive_cells, 24)
{
    enum { LAST = 90, MOST_RUNS = 9 };
    Random random = {.key = (uint64_t)_i};
    const LifeRule any = {(uint16_t)(2 * random_below(&random, 256)),
                          (uint16_t)random_below(&random, 512)};
    Naive naive = naive_soup(3 + 4 * _i, LAST, _i % 2 ? any : LIFE_CONWAY, (uint64_t)_i);
    const int64_t far = _i % 3 == 0 ? INT64_C(1) << 2 * _i : 0;
    const CellPoint corner = {far - random_below(&random, 200), -far - random_below(&random, 200)};
    PlaneRun runs[MOST_RUNS];
    size_t count = 0;
    for (; life_kernel(count / 3); count++) {
        runs[count] = plane_run_new(naive_to_plane(&naive, corner, AMPLE), naive.rule);
        runs[count].engine = (PlaneEngine)(count % 3);
        runs[count].hashlife.kernel = life_kernel(count / 3);
    }
    const uint64_t stops[] = {random_below(&random, 8), 8 + random_below(&random, 20), LAST};
    for (uint64_t stop = 0, generation = 0; stop < COUNT_OF(stops); stop++) {
        for (; generation < stops[stop]; generation++)
            naive_step(&naive);
        for (size_t i = 0; i < count; i++) {
            ck_assert_int_eq(travel(&runs[i], generation), PLANE_OK);
            ck_assert(naive_matches_plane(&naive, corner, runs[i].plane));
        }
    }
    for (size_t i = 0; i < count; i++) {
        ck_assert(runs[i].engine != ENGINE_TILES || runs[i].tiles_work > 0 ||
                  runs[i].plane.root == 0);
        finish(&runs[i]);
    }
    naive_free(&naive);
}

static PlaneRun soup_run(int side, LifeRule rule, uint64_t seed, size_t memory, PlaneEngine engine)
{
    Naive naive = naive_soup(side, 0, rule, seed);
    PlaneRun run = plane_run_new(naive_to_plane(&naive, (CellPoint){-70, -50}, memory), rule);
    run.engine = engine;
    naive_free(&naive);
    return run;
}

/* Far enough for tiles to fall asleep and be woken, and for scant memory to be collected often. */
TEST_LOOP(a_long_run_is_the_same_with_any_engine_and_memory, 4)
{
    enum { LAST = 3001 };
    const LifeRule rule = _i == 0 ? DAY_AND_NIGHT : LIFE_CONWAY;
    PlaneRun reference = soup_run(200, rule, (uint64_t)_i, AMPLE, ENGINE_HASHLIFE);
    travel(&reference, LAST);
    const Summary expected = plane_summary(reference.plane);
    for (int i = 0; i < 6; i++) {
        PlaneRun run =
            soup_run(200, rule, (uint64_t)_i, i < 3 ? AMPLE : SCANT, (PlaneEngine)(i % 3));
        ck_assert_int_eq(travel(&run, LAST), PLANE_OK);
        const Summary summary = plane_summary(run.plane);
        ck_assert_mem_eq(&summary, &expected, sizeof summary);
        ck_assert(i < 3 || (run.plane.tree->kept > 0 || run.engine != ENGINE_HASHLIFE));
        ck_assert_uint_le(tree_bytes(run.plane.tree), run.plane.tree->memory);
        finish(&run);
    }
    finish(&reference);
}

TEST(chaos_goes_to_the_tiles_and_comes_back_when_it_has_calmed)
{
    PlaneRun run = soup_run(300, LIFE_CONWAY, 1, AMPLE, ENGINE_EITHER);
    travel(&run, 1000);
    ck_assert_uint_gt(run.tiles_work, 2 * run.hashlife.work);
    ck_assert_int_eq(travel(&run, UINT64_C(1) << 40), PLANE_OK);
    ck_assert_uint_lt(plane_run_work(&run), 10000000);
    finish(&run);
}

TEST(running_out_of_memory_leaves_a_true_generation)
{
    PlaneRun scant = soup_run(20, SEEDS, 1, SCANT, ENGINE_EITHER);
    PlaneRun ample = soup_run(20, SEEDS, 1, AMPLE, ENGINE_EITHER);
    ck_assert_int_eq(travel(&scant, 1000000), PLANE_OUT_OF_MEMORY);
    travel(&ample, scant.generation);
    ck_assert_uint_gt(scant.generation, 100);
    ck_assert_uint_eq(plane_summary(scant.plane).shape, plane_summary(ample.plane).shape);
    finish(&scant);
    finish(&ample);
}
