/* Stepping a board, against the naive version. */
#include "base/random.h"
#include "life/naive.h"
#include "life/study/fast_forward.h"
#include "support/test.h"

static const int WIDTHS[] = {1, 2, 3, 8, 63, 64, 65, 128, 255, 256, 257, 515};
static const int HEIGHTS[] = {1, 2, 3, 8, 31, 32, 33, 65};

static LifeRule random_rule(Random *random)
{
    return (LifeRule){(uint16_t)random_below(random, 512), (uint16_t)random_below(random, 512)};
}

/* Takes the cells over. */
static void check_against_naive(Cells cells, LifeRule rule, const LifeKernel *kernel,
                                int generations)
{
    Naive naive = naive_from(&cells, rule);
    Evolution evolution = evolution_new(cells, rule);
    evolution.kernel = kernel;
    int generation = 0;
    for (; generation < generations && naive_matches(&naive, &evolution.now); generation++) {
        naive_step(&naive);
        evolution_step(&evolution);
    }
    ck_assert_msg(naive_matches(&naive, &evolution.now),
                  "%dx%d, wrap %d, rule %o/%o, generation %d", cells.width, cells.height,
                  cells.wrap, rule.birth, rule.survival, generation);
    naive_free(&naive);
    evolution_free(&evolution);
}

TEST_EACH(every_kernel_agrees_on_awkward_sizes, WIDTHS)
{
    Random random = {.key = (uint64_t)_i};
    for (size_t kernel = 0; life_kernel(kernel); kernel++) {
        for (size_t variant = 0; variant < 4 * COUNT_OF(HEIGHTS); variant++) {
            Cells cells = cells_new(WIDTHS[_i], HEIGHTS[variant / 4], variant & 1);
            cells_fill_random(&cells, 0.2 + 0.1 * random_below(&random, 7), random_next(&random));
            check_against_naive(cells, variant & 2 ? random_rule(&random) : LIFE_CONWAY,
                                life_kernel(kernel), 4);
        }
    }
}

/* Small patches on the corners of tiles and of the board, with sleeping tiles between them. */
TEST_LOOP(skipping_quiet_tiles_changes_nothing, 6)
{
    static const LifeRule rules[] = {{1 << 3, 1 << 2 | 1 << 3}, {1 << 2, 0}, {1 << 0 | 1 << 3, 6}};
    static const int corners[][2] = {{0, 0}, {250, 26}, {1020, 130}, {762, 92}};
    Random random = {.key = (uint64_t)_i};
    Cells cells = cells_new(1025, 135, _i % 2);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        for (int cell = 0; cell < 25; cell++)
            cells_set(&cells, corners[i][0] + cell % 5, corners[i][1] + cell / 5,
                      random_below(&random, 2));
    check_against_naive(cells, rules[_i / 2], life_kernel(0), 40);
}

static Cells glider_on(int width, int height, bool wrap)
{
    Cells cells = cells_new(width, height, wrap);
    cells_set(&cells, 1, 0, true);
    cells_set(&cells, 2, 1, true);
    cells_set_run(&cells, 0, 2, 3);
    return cells;
}

static void travel(FastForward *fast_forward, uint64_t generations)
{
    while (generations > 0)
        generations -= fast_forward_advance(fast_forward, generations);
}

TEST(a_glider_wakes_each_tile_on_its_way_round_a_large_torus)
{
    /* A cell diagonally in 4 generations, and 3300 is the least common multiple of the sides. */
    FastForward fast_forward = fast_forward_new(glider_on(1100, 150, true), LIFE_CONWAY);
    travel(&fast_forward, LIFE_MAX_GENERATIONS);
    ck_assert_uint_eq(fast_forward.period, UINT64_C(4) * 3300);
    const Area bounds = cells_bounds(&fast_forward.evolution.now);
    ck_assert_int_eq(bounds.x, LIFE_MAX_GENERATIONS / 4 % 1100);
    ck_assert_int_eq(bounds.y, LIFE_MAX_GENERATIONS / 4 % 150);
    ck_assert_uint_eq(cells_population(&fast_forward.evolution.now), 5);
    fast_forward_free(&fast_forward);
}
