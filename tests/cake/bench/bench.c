#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "cake/bench/plain.h"
#include "cake/model/world.h"

enum { SEED = 1, TICKS = 1000, CROWD_TICKS = 200 };

typedef struct {
    uint32_t agents, ticks;
    CakeWork work;
} Trial;

static void run_product(void *context)
{
    Trial *trial = context;
    CakeSettings settings = CAKE_DEFAULTS;
    settings.seed = SEED;
    settings.agents = trial->agents;
    CakeWorld *world = memory_new(1, sizeof *world);
    cake_world_setup(world, &settings, 1);
    trial->work.moves = 0;
    while (world->state.census.tick < trial->ticks) {
        trial->work.moves += world->state.count;
        cake_world_tick(world, settings.motion);
    }
    trial->work.population = world->state.count;
    cake_world_free(world);
    free(world);
}

static void run_plain(void *context)
{
    Trial *trial = context;
    trial->work = plain_cake_run(SEED, trial->ticks);
}

/* Returns the seconds that a move took. */
static double measure(const char *name, void (*run)(void *), Trial *trial)
{
    const double seconds = bench_best_time(run, trial);
    const double per_move = seconds / (double)trial->work.moves;
    printf("%-6s %4u ticks, %6u to %6u agents  %6.3f s  %5.1f ns a move\n", name, trial->ticks,
           trial->agents, trial->work.population, seconds, 1e9 * per_move);
    return per_move;
}

BENCH(cake)
{
    Trial plain = {.agents = 200, .ticks = TICKS};
    Trial product = plain;
    const double slow = measure("plain", run_plain, &plain);
    const double fast = measure("banco", run_product, &product);
    printf("%.1f times as fast, on one thread\n", slow / fast);
    measure("banco", run_product, &(Trial){.agents = CAKE_MAX_AGENTS, .ticks = CROWD_TICKS});
    /* The two draw different numbers, but every run ends near the same population. */
    return fabs((double)product.work.population / plain.work.population - 1) < 0.05;
}
