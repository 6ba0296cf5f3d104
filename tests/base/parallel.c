/* Work on many threads. */
#include "base/parallel.h"
#include "support/test.h"

static void note_first(const void *context, Span span, void *result)
{
    (void)context;
    *(uint64_t *)result = span.first;
}

static bool expect_next(void *context, Span span, const void *result)
{
    uint64_t *next = context;
    const bool in_order = span.first == *next && *(const uint64_t *)result == *next;
    *next += span.count;
    return in_order && *next < 90000;
}

TEST(threads_hand_their_results_over_in_order_until_told_to_stop)
{
    uint64_t next = 5;
    ParallelJob job = {{5, 50000}, 7, sizeof next, &next, note_first, expect_next};
    ck_assert(parallel_run(&job, (Workers){.threads = 9}));
    ck_assert_uint_eq(next, 50005);
    job.span.first = next;
    ck_assert(!parallel_run(&job, (Workers){.threads = 9}));
    ck_assert(next >= 90000 && next < 90007);
}
