#include "base/task.h"

#include <time.h>

/* How long a task without a thread keeps the keys waiting. */
static const Seconds SLICE = 0.03;

static void *run(void *argument)
{
    Task *task = argument;
    task->function(task->context);
    task->running = false;
    return NULL;
}

void task_start(Task *task, void (*function)(void *context), void *context)
{
    task_stop(task);
    task->function = function;
    task->context = context;
    task->stop = false;
    task->running = true;
    task->joinable = thread_start(&task->thread, run, task);
    if (!task->joinable)
        task->coroutine = coroutine_new(run, task);
}

bool task_running(const Task *task)
{
    if (task->coroutine && task->running)
        coroutine_resume(task->coroutine, SLICE);
    return task->running;
}

void task_wait(const Task *task, Seconds patience)
{
    for (const Seconds end = clock_now() + patience; task_running(task) && clock_now() < end;)
        nanosleep(&(const struct timespec){.tv_nsec = 200000}, NULL);
}

void task_stop(Task *task)
{
    task->stop = true;
    if (task->joinable)
        pthread_join(task->thread, NULL);
    while (task_running(task)) {
    }
    coroutine_free(task->coroutine);
    task->coroutine = NULL;
    task->joinable = false;
}
