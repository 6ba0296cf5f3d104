#include "base/parallel.h"

#include <stdlib.h>

#include "base/cores.h"
#include "base/macros.h"
#include "base/memory.h"

/* Threads that outnumber the cores by more than this would only cost memory. */
enum { SPARE_THREADS = 64 };
/* musl and macOS give a thread far less by default. */
enum { STACK_BYTES = 4 << 20 };

bool thread_start(pthread_t *thread, void *(*function)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, function, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Holds a finished chunk until those before it are collected. */
typedef struct {
    void *result;
    Failure *failure;
    bool ready;
} Slot;

typedef struct {
    const ParallelJob *job;
    Workers workers;
    uint64_t chunks, slot_count;
    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t slot_freed;
    Slot *slots;
    uint64_t begun, collected;
    bool collecting, refused;
    Failure *failure; /* of the chunk that ended the job */
} Queue;

static Span span_of(const ParallelJob *job, uint64_t chunk)
{
    const uint64_t before = chunk * job->chunk;
    return (Span){job->span.first + before, MIN(job->chunk, job->span.count - before)};
}

/* One thread at a time collects, without the lock, so a slow writer does not stall the rest. */
static void collect_ready(Queue *queue)
{
    if (queue->collecting)
        return;
    queue->collecting = true;
    Slot *slot;
    while (!queue->refused && (slot = &queue->slots[queue->collected % queue->slot_count])->ready) {
        const Span span = span_of(queue->job, queue->collected);
        queue->failure = slot->failure;
        slot->failure = NULL;
        pthread_mutex_unlock(&queue->lock);
        const bool accepted =
            !queue->failure && queue->job->collect(queue->job->context, span, slot->result);
        pthread_mutex_lock(&queue->lock);
        slot->ready = false;
        queue->collected++;
        queue->refused = !accepted;
        pthread_cond_broadcast(&queue->slot_freed);
    }
    queue->collecting = false;
}

static void *work_through(void *argument)
{
    Queue *queue = argument;
    const ParallelJob *job = queue->job;
    pthread_mutex_lock(&queue->lock);
    while (queue->begun < queue->chunks && !queue->refused && !workers_stopped(queue->workers)) {
        if (queue->begun - queue->collected == queue->slot_count) {
            pthread_cond_wait(&queue->slot_freed, &queue->lock);
            continue;
        }
        const uint64_t chunk = queue->begun++;
        Slot *slot = &queue->slots[chunk % queue->slot_count];
        pthread_mutex_unlock(&queue->lock);
        if (!slot->result)
            slot->result = memory_new(1, job->result_size);
        job->work(job->context, span_of(job, chunk), slot->result);
        slot->failure = failure_take();
        pthread_mutex_lock(&queue->lock);
        slot->ready = true;
        collect_ready(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

bool parallel_run(const ParallelJob *job, Workers workers)
{
    if (failure_pending())
        return false;
    Queue queue = {.job = job,
                   .workers = workers,
                   .chunks = (job->span.count + job->chunk - 1) / job->chunk,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .slot_freed = PTHREAD_COND_INITIALIZER};
    const uint64_t cores = cores_usable();
    const uint64_t wanted = workers.threads ? MIN(workers.threads, cores + SPARE_THREADS) : cores;
    const uint64_t threads = MIN(MIN(wanted, queue.chunks), MAX_THREADS);
    queue.slot_count = 2 * threads + 2;
    queue.slots = memory_new(queue.slot_count, sizeof *queue.slots);

    /* The caller works too, so a thread that cannot start only costs time. */
    pthread_t others[MAX_THREADS];
    size_t started = 0;
    while (started + 1 < threads && thread_start(&others[started], work_through, &queue))
        started++;
    work_through(&queue);
    while (started > 0)
        pthread_join(others[--started], NULL);

    for (uint64_t i = 0; i < queue.slot_count; i++) {
        free(queue.slots[i].result);
        failure_free(queue.slots[i].failure);
    }
    failure_raise(queue.failure);
    free(queue.slots);
    return queue.collected == queue.chunks && !queue.refused;
}
