/* Declaring benchmarks. Each times the product beside a plain version within one run, and prints
 * the ratio. `make bench ONLY=name` runs one. */
#pragma once

#include <stdbool.h>

/* Returns false if the two versions disagreed about the result. */
typedef bool Benchmark(void);

void bench_register(const char *name, Benchmark *benchmark);

#define BENCH(name)                                                                                \
    static bool bench_##name(void);                                                                \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        bench_register(#name, bench_##name);                                                       \
    }                                                                                              \
    static bool bench_##name(void)

/* The shortest of a few runs of `work`, in seconds: other programs can only make a run longer. */
double bench_best_time(void (*work)(void *context), void *context);
