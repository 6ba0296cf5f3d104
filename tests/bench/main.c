#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "bench/bench.h"

enum { REPEATS = 3, MOST_BENCHMARKS = 32 };

static struct {
    const char *name;
    Benchmark *run;
} benchmarks[MOST_BENCHMARKS];
static size_t benchmark_count;

void bench_register(const char *name, Benchmark *benchmark)
{
    if (benchmark_count == MOST_BENCHMARKS)
        abort();
    benchmarks[benchmark_count].name = name;
    benchmarks[benchmark_count++].run = benchmark;
}

double bench_best_time(void (*work)(void *context), void *context)
{
    Seconds best = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        const Seconds start = clock_now();
        work(context);
        best = fmin(best, clock_now() - start);
    }
    return best;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool agreed = true;
    bool found = false;
    for (size_t i = 0; i < benchmark_count; i++) {
        if (argc > 1 && strcmp(argv[1], benchmarks[i].name) != 0)
            continue;
        printf("%s== %s\n", found ? "\n" : "", benchmarks[i].name);
        found = true;
        agreed &= benchmarks[i].run();
    }
    if (!found || !agreed)
        fputs(found ? "The results disagree.\n" : "There is no such benchmark.\n", stderr);
    return found && agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
