#include "base/task.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/stats.h"

struct TaskThread {
    TaskJob job;
    pthread_t id;
    bool joinable;
    atomic_bool stop, returned;
    void *draft;
    Failure *failure;
    /* The lock guards all that follows. */
    uint64_t holds_lifted;
    void *snapshot;
    uint64_t done, total;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t lifted = PTHREAD_COND_INITIALIZER;
static uint64_t holds; /* calls of tasks_hold() */

void tasks_hold(void)
{
    pthread_mutex_lock(&lock);
    holds++;
    pthread_mutex_unlock(&lock);
}

static void lift_hold(TaskThread *thread)
{
    pthread_mutex_lock(&lock);
    thread->holds_lifted = holds;
    pthread_cond_broadcast(&lifted);
    pthread_mutex_unlock(&lock);
}

static void publish(void *context, uint64_t done, uint64_t total)
{
    TaskThread *thread = context;
    pthread_mutex_lock(&lock);
    memcpy(thread->snapshot, thread->draft, thread->job.results_size);
    thread->done = done;
    thread->total = total;
    while (thread->holds_lifted != holds)
        pthread_cond_wait(&lifted, &lock);
    pthread_mutex_unlock(&lock);
}

static void *run(void *context)
{
    TaskThread *thread = context;
    const TaskJob *job = &thread->job;
    job->run(job->context, thread->draft, (Workers){job->threads, &thread->stop},
             (Progress){.listen = publish, .context = thread});
    publish(thread, thread->done, thread->total);
    thread->failure = failure_take();
    thread->returned = true;
    return NULL;
}

void task_start(Task *task, const TaskJob *job)
{
    task_stop(task);
    TaskThread *thread = memory_new(1, sizeof *thread);
    *task = (Task){.running = true, .thread = thread};
    thread->job = *job;
    thread->draft = memcpy(memory_new(1, job->results_size), job->results, job->results_size);
    thread->snapshot = memcpy(memory_new(1, job->results_size), job->results, job->results_size);
    lift_hold(thread);
    thread->joinable = thread_start(&thread->id, run, thread);
    if (!thread->joinable)
        run(thread);
}

static void take_snapshot(Task *task)
{
    TaskThread *thread = task->thread;
    pthread_mutex_lock(&lock);
    memcpy(thread->job.results, thread->snapshot, thread->job.results_size);
    task->done = thread->done;
    task->progress = stats_share(thread->done, thread->total);
    pthread_mutex_unlock(&lock);
}

bool task_poll(Task *task)
{
    if (task->running && !task->thread->returned) {
        lift_hold(task->thread);
        take_snapshot(task);
    } else {
        task_stop(task);
    }
    return task->running;
}

void task_wait(const Task *task, Seconds patience)
{
    const Seconds end = clock_now() + patience;
    while (task->running && !task->thread->returned && clock_now() < end) {
        lift_hold(task->thread);
        nanosleep(&(const struct timespec){.tv_nsec = 200000}, NULL);
    }
}

void task_cancel(const Task *task)
{
    if (task->running) {
        task->thread->stop = true;
        lift_hold(task->thread);
    }
}

void task_stop(Task *task)
{
    if (!task->running)
        return;
    TaskThread *thread = task->thread;
    task_cancel(task);
    if (thread->joinable)
        pthread_join(thread->id, NULL);
    take_snapshot(task);
    task->failed = thread->failure != NULL;
    failure_raise(thread->failure);
    free(thread->draft);
    free(thread->snapshot);
    free(thread);
    task->thread = NULL;
    task->running = false;
}
