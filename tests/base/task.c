/* Work in the background. */
#include "base/task.h"

#include <math.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/test.h"

/* Publishes 1 more than it began with, and then works towards 2 more without saying so. */
static void count_until_stopped(void *context, void *draft, Workers workers, Progress progress)
{
    int *count = draft;
    ++*count;
    progress_report(progress, 1, 4);
    ++*count;
    *(atomic_bool *)context = true;
    while (!workers_stopped(workers))
        sched_yield();
}

TEST(a_poll_sees_only_what_was_published_and_a_stop_takes_the_rest)
{
    Task task = {0};
    atomic_bool drafted = false;
    int count = 10;
    task_start(&task, &(TaskJob){count_until_stopped, &drafted, &count, sizeof count, 1});
    while (!drafted)
        sched_yield();
    ck_assert_int_eq(count, 10);
    ck_assert(task_poll(&task));
    ck_assert_int_eq(count, 11);
    ck_assert_double_eq(task.progress, 0.25);
    task_stop(&task);
    ck_assert_int_eq(count, 12);
    ck_assert(!task_poll(&task));
}

/* Waits for the go-ahead, and makes three reports. */
static void report_thrice(void *context, void *draft, Workers workers, Progress progress)
{
    (void)workers;
    while (!*(atomic_bool *)context)
        sched_yield();
    for (uint64_t done = 1; done <= 3; done++) {
        *(uint64_t *)draft = done;
        progress_report(progress, done, 3);
    }
}

TEST_LOOP(a_held_task_ends_with_all_its_results_however_it_is_asked, 3)
{
    Task task = {0};
    atomic_bool go = false;
    uint64_t done = 0;
    task_start(&task, &(TaskJob){report_thrice, &go, &done, sizeof done, 1});
    tasks_hold();
    go = true;
    if (_i == 0) {
        while (task_poll(&task))
            sched_yield();
    } else if (_i == 1) {
        task_wait(&task, INFINITY);
        ck_assert(!task_poll(&task));
    } else {
        task_stop(&task);
    }
    ck_assert_uint_eq(done, 3);
}

TEST(a_task_that_starts_after_a_hold_is_not_held)
{
    Task task = {0};
    atomic_bool drafted = false;
    int count = 0;
    tasks_hold();
    task_start(&task, &(TaskJob){count_until_stopped, &drafted, &count, sizeof count, 1});
    while (!drafted)
        sched_yield();
    task_stop(&task);
    ck_assert_int_eq(count, 2);
}

/* The sanitizers need threads of their own. */
#ifndef SANITIZED
static void note_thread(void *context, void *draft, Workers workers, Progress progress)
{
    (void)workers, (void)progress;
    *(bool *)draft = pthread_equal(*(pthread_t *)context, pthread_self());
}

TEST(the_job_runs_in_place_when_no_thread_can_start)
{
    enum { NOBODY = 65534 };
    /* The limit does not hold for root. */
    ck_assert(geteuid() != 0 || setuid(NOBODY) == 0);
    ck_assert_int_eq(setrlimit(RLIMIT_NPROC, &(const struct rlimit){0, 0}), 0);
    Task task = {0};
    pthread_t caller = pthread_self();
    bool in_place = false;
    task_start(&task, &(TaskJob){note_thread, &caller, &in_place, sizeof in_place, 1});
    ck_assert(!task_poll(&task));
    ck_assert(in_place);
}
#endif
