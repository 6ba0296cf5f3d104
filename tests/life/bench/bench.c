/* Life on a half-full 1024×1024 torus, beside a Life that goes cell by cell. */
#include <stdlib.h>

#include "bench/bench.h"
#include "life/format/print.h"
#include "life/naive.h"
#include "life/study/fast_forward.h"

/* The plain version takes as long for every generation, so a few of them show its rate. */
enum { SIDE = 1024, GENERATIONS = 1000, PLAIN_GENERATIONS = 20 };

typedef struct {
    Source file;
    Pattern start;
    uint64_t generations;
    const LifeKernel *kernel;
    Cells result;
    Naive plain;
} Race;

static void read_file(void *context)
{
    Race *race = context;
    Error error;
    cells_free(&race->start.world.cells);
    if (!pattern_parse(&race->start, &race->file, (LifeSetup){0}, &error))
        abort();
}

static void run_product(void *context)
{
    Race *race = context;
    FastForward fast_forward =
        fast_forward_new(cells_copy(&race->start.world.cells), race->start.rule);
    fast_forward.evolution.kernel = race->kernel;
    for (uint64_t left = race->generations; left > 0;)
        left -= fast_forward_advance(&fast_forward, left);
    cells_assign(&race->result, &fast_forward.evolution.now);
    fast_forward_free(&fast_forward);
}

static void run_plain(void *context)
{
    Race *race = context;
    naive_free(&race->plain);
    race->plain = naive_from(&race->start.world.cells, race->start.rule);
    for (int i = 0; i < PLAIN_GENERATIONS; i++)
        naive_step(&race->plain);
}

static Race prepare(void)
{
    const LifeSetup torus = {.width = SIDE, .height = SIDE, .edges = EDGES_WRAP};
    Race race = {.file = {.name = "random"},
                 .start = pattern_random(torus, 50, 1),
                 .result = cells_new(SIDE, SIDE, true)};
    FILE *file = open_memstream(&race.file.text, &race.file.length);
    pattern_print_rle(file, &(LifeSnapshot){&race.start, race.start.world, 0});
    fclose(file);
    return race;
}

static const char *kernel_name(size_t index)
{
    if (index == 0)
        return "bits, as run here";
    return life_kernel(index + 1) ? "bits, older processor" : "bits, any processor";
}

/* Prints a row, and returns whether this kernel agrees with the plain version. */
static bool time_kernel(Race *race, size_t index, double plain_each)
{
    race->kernel = life_kernel(index);
    race->generations = GENERATIONS;
    const double each = bench_best_time(run_product, race) / GENERATIONS;
    printf("%-22s %9.1f us a generation, %4.0f times as fast, population %llu\n",
           kernel_name(index), each * 1e6, plain_each / each,
           (unsigned long long)cells_population(&race->result));
    race->generations = PLAIN_GENERATIONS;
    run_product(race);
    return naive_matches(&race->plain, &race->result);
}

BENCH(life)
{
    Race race = prepare();
    printf("%d generations of a 50%% random %dx%d torus (%d of them cell by cell)\n", GENERATIONS,
           SIDE, SIDE, PLAIN_GENERATIONS);
    printf("%-22s %9.1f ms for %zu bytes\n", "reading it as RLE",
           bench_best_time(read_file, &race) * 1e3, race.file.length);
    const double plain_each = bench_best_time(run_plain, &race) / PLAIN_GENERATIONS;
    printf("%-22s %9.1f us a generation\n", "cell by cell", plain_each * 1e6);
    bool agreed = true;
    for (size_t index = 0; life_kernel(index); index++)
        agreed &= time_kernel(&race, index, plain_each);
    source_free(&race.file);
    cells_free(&race.start.world.cells);
    cells_free(&race.result);
    naive_free(&race.plain);
    return agreed;
}
