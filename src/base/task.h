/* One function running in the background, so that a screen stays responsive. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/thread.h"

/* Start from all zeros. */
typedef struct {
    atomic_bool stop; /* the function returns soon after this is set; pass it in a Workers */
    atomic_bool running;
    bool joinable;
    pthread_t thread;
    Coroutine *coroutine; /* in its place, when no thread could start */
    void (*function)(void *context);
    void *context;
} Task;

/* Stops whatever the task was doing first. */
void task_start(Task *task, void (*function)(void *context), void *context);
/* Once this is false, all that the function wrote can be read without a lock. A task that has no
 * thread does its work within this call, a little at a time. */
bool task_running(const Task *task);
/* Waits for the function to return, for at most `patience`. */
void task_wait(const Task *task, Seconds patience);
/* Asks the function to stop, and waits for it. */
void task_stop(Task *task);
