/* Skipping whole periods. */
#include "life/study/fast_forward.h"
#include "base/random.h"
#include "life/naive.h"
#include "support/test.h"

static LifeRule random_rule(Random *random)
{
    return (LifeRule){(uint16_t)random_below(random, 512), (uint16_t)random_below(random, 512)};
}

static void travel(FastForward *fast_forward, uint64_t generations)
{
    while (generations > 0)
        generations -= fast_forward_advance(fast_forward, generations);
}

TEST_LOOP(skipping_periods_lands_where_stepping_does, 40)
{
    Random random = {.key = (uint64_t)_i};
    Cells cells = cells_new(3 + _i % 6, 3 + _i % 5, _i % 2);
    cells_fill_random(&cells, 0.4, (uint64_t)_i);
    const LifeRule rule = _i % 4 < 2 ? LIFE_CONWAY : random_rule(&random);
    Naive naive = naive_from(&cells, rule);
    FastForward fast_forward = fast_forward_new(cells, rule);
    for (int leg = 0; leg < 4; leg++) {
        const uint32_t generations = random_below(&random, 400);
        travel(&fast_forward, generations);
        for (uint32_t i = 0; i < generations; i++)
            naive_step(&naive);
        ck_assert(naive_matches(&naive, &fast_forward.evolution.now));
    }
    naive_free(&naive);
    fast_forward_free(&fast_forward);
}
