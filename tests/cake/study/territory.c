/* The kinds that a map of the world shows. */
#include "cake/study/territory.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/test.h"

TEST_LOOP(each_kind_gets_its_share_of_the_cells_and_only_where_it_lives, 12)
{
    CakeWorld *world = memory_new(1, sizeof *world);
    CakeSettings settings = CAKE_DEFAULTS;
    settings.weights[CAKE_FAIR] = 5 * (uint32_t)_i;
    cake_world_setup(world, &settings, (uint32_t)_i + 1);
    for (int tick = 0; tick < 45; tick++)
        cake_world_tick(world, settings.motion);
    const CakeCut cut = {_i % 3 ? 40 : 51, 1 + (uint32_t)_i % 2};
    CakeKind *kinds = cake_territory(&world->state, cut);

    bool lives[CAKE_PATCHES][CAKE_KINDS + 1] = {{false}};
    for (const CakeAgent *agent = world->state.agents;
         agent < world->state.agents + world->state.count; agent++) {
        const uint32_t cell = cake_strip(agent->place.y, cut.side) / cut.rows_in_cell * cut.side +
                              cake_strip(agent->place.x, cut.side);
        lives[cell][agent->kind] = lives[cell][CAKE_KINDS] = true;
    }
    double cells[CAKE_KINDS + 1] = {0}, inhabited = 0;
    for (uint32_t i = 0; i < cut.side * howmany(cut.side, cut.rows_in_cell); i++) {
        ck_assert(kinds[i] == CAKE_KINDS ? !lives[i][CAKE_KINDS] : lives[i][kinds[i]]);
        cells[kinds[i]]++;
        inhabited += lives[i][CAKE_KINDS];
    }
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        ck_assert_double_eq_tol(cells[kind] / inhabited, cake_share(&world->state.census, kind),
                                0.01);
        ck_assert_int_eq(cells[kind] > 0, world->state.census.alive[kind] > 0);
    }
    free(kinds);
    cake_world_free(world);
    free(world);
}
