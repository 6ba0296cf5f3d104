/* Work in the background. */
#include "base/task.h"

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
