/* One function running in the background, while a screen looks at snapshots of its results. */
#pragma once

#include "base/clock.h"
#include "base/parallel.h"

/* Works on a `draft` of its own, which begins as a copy of the results. Each report of progress
 * publishes the draft, and so does returning. It returns soon after a stop. */
typedef void TaskFunction(void *context, void *draft, Workers workers, Progress progress);

typedef struct {
    TaskFunction *run;
    void *context;
    void *results; /* a poll copies the newest snapshot here, byte for byte */
    size_t results_size;
    uint32_t threads;
} TaskJob;

typedef struct TaskThread TaskThread;

/* Start from all zeros, and end with task_stop(). */
typedef struct {
    /* As of the last poll, and of the same moment as the results. */
    bool running;
    bool failed;   /* it ended in a failure, which the poll raised; the same job would fail again */
    uint64_t done; /* the count last reported */
    double progress; /* the same, as a fraction of one */
    TaskThread *thread;
} Task;

/* Stops what the task was doing first. If no thread can start, the job runs in this call. */
void task_start(Task *task, const TaskJob *job);
/* Brings the results up to date. False once they are final. */
bool task_poll(Task *task);
/* Waits for the function to return, for at most `patience`. */
void task_wait(const Task *task, Seconds patience);
/* Asks the function to stop, and does not wait. */
void task_cancel(const Task *task);
/* Cancels it, waits for it, and takes its last results. */
void task_stop(Task *task);

/* Frees the cores for other work, and loses nothing: each task that is running now waits at its
 * next report, until it is polled, waited for or cancelled. */
void tasks_hold(void);
