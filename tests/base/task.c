/* Work in the background. */
#include <sys/resource.h>
#include <unistd.h>

#include "base/parallel.h"
#include "base/task.h"
#include "support/test.h"

typedef struct {
    Task task;
    _Atomic uint64_t steps;
    bool returned;
} Endless;

static void count_until_stopped(void *context)
{
    Endless *endless = context;
    while (!workers_stopped((Workers){1, &endless->task.stop}))
        endless->steps++;
    endless->returned = true;
}

static void check_it_works_and_stops(bool threaded)
{
    Endless endless = {0};
    task_start(&endless.task, count_until_stopped, &endless);
    ck_assert(endless.task.joinable == threaded);
    for (int looks = 0; looks < 3; looks++)
        for (const uint64_t before = endless.steps; endless.steps == before;)
            ck_assert(task_running(&endless.task));
    task_stop(&endless.task);
    ck_assert(endless.returned && !task_running(&endless.task));
}

TEST(a_task_works_while_its_caller_goes_on_and_stops_when_asked)
{
    check_it_works_and_stops(true);
}

/* The sanitizers need threads of their own, and cannot follow a switch of stacks. */
#if defined HAVE_SWAPCONTEXT && !defined SANITIZED
TEST(so_it_does_when_no_thread_can_start)
{
    enum { NOBODY = 65534 };
    /* The limit does not hold for root. */
    ck_assert(geteuid() != 0 || setuid(NOBODY) == 0);
    ck_assert_int_eq(setrlimit(RLIMIT_NPROC, &(const struct rlimit){0, 0}), 0);
    check_it_works_and_stops(false);
}
#endif
