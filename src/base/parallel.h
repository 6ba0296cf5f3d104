/* Work on many threads whose results arrive in order, so no result depends on the thread count. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/failure.h"
#include "base/progress.h"

enum { MAX_THREADS = 1024 };

/* How to run some work. All zeros means every core, and no way to stop. */
typedef struct {
    uint32_t threads;
    const atomic_bool *stop;
} Workers;

/* Long work asks this often. A pending failure stops it too. */
static inline bool workers_stopped(Workers workers)
{
    return (workers.stop && atomic_load_explicit(workers.stop, memory_order_relaxed)) ||
           failure_pending();
}

/* The pieces `first` to `first + count - 1` of a job. */
typedef struct {
    uint64_t first, count;
} Span;

typedef struct {
    Span span;
    uint64_t chunk;     /* pieces handed to a thread at a time */
    size_t result_size; /* bytes of a chunk's result; about two a thread exist at once */
    void *context;
    /* Runs on many threads at once. `result` is zeroed before its first use, then reused. */
    void (*work)(const void *context, Span span, void *result);
    /* Runs for one chunk at a time, in order. False ends the job. */
    bool (*collect)(void *context, Span span, const void *result);
} ParallelJob;

/* False if the job ended early. Chunks that had begun by a stop are still collected. The first
 * chunk that fails is not, nor any after it, and its failure is then pending for the caller. */
bool parallel_run(const ParallelJob *job, Workers workers);

/* With the same size of stack on every system. False if the thread cannot start. */
bool thread_start(pthread_t *thread, void *(*function)(void *), void *argument);
