#include "base/task.h"

#include <time.h>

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
    task->joinable = pthread_create(&task->thread, NULL, run, task) == 0;
    if (!task->joinable)
        run(task);
}

bool task_running(const Task *task)
{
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
    task->joinable = false;
}
