/* A study that grows in the background. */
#include <sched.h>

#include "base/background_batch.h"
#include "support/test.h"

/* The study adds up the numbers of its pieces, and sticks halfway through piece `stuck_at`. */
typedef struct {
    BackgroundBatch batch;
    uint64_t sum;
    _Atomic uint64_t stuck_at;
} Study;

static void add_numbers(BackgroundBatch *batch, Span span, Workers workers)
{
    const Study *study = batch->job.context;
    for (uint64_t i = 0; i < span.count; i++) {
        background_batch_note_progress(batch, (double)i + 0.5);
        while (span.first + i == study->stuck_at) {
            if (workers_stopped(workers))
                return;
            sched_yield();
        }
        *(uint64_t *)batch->draft += span.first + i;
        background_batch_publish(batch, 1);
    }
}

static void wait_for(Study *study, double progress)
{
    while (study->batch.playing && study->batch.progress < progress) {
        sched_yield();
        background_batch_poll(&study->batch);
    }
}

static void finish(Study *study)
{
    study->stuck_at = 0;
    wait_for(study, 2);
}

static BackgroundBatch *start(Study *study, uint64_t goal, uint64_t most)
{
    background_batch_open(&study->batch, &(BackgroundJob){add_numbers, study, &study->sum,
                                                          sizeof study->sum, most, 1});
    background_batch_extend(&study->batch, goal);
    return &study->batch;
}

TEST(a_stop_keeps_the_finished_pieces_and_resuming_plays_each_of_the_rest_once)
{
    Study study = {.sum = 7, .stuck_at = 5};
    BackgroundBatch *batch = start(&study, 100, 1000);
    wait_for(&study, 0.044);
    ck_assert(batch->playing);
    ck_assert_double_eq_tol(batch->progress, 0.045, 1e-9);
    background_batch_stop(batch);
    ck_assert(!batch->playing);
    ck_assert_uint_eq(study.sum, 7 + 10);
    ck_assert_double_eq_tol(batch->progress, 0.04, 1e-9);

    study.stuck_at = 51;
    background_batch_extend(batch, batch->goal);
    wait_for(&study, 0.504);
    ck_assert_double_eq_tol(batch->progress, 0.505, 1e-9);
    finish(&study);
    ck_assert_uint_eq(study.sum, 7 + 5050);
    background_batch_extend(batch, 3);
    ck_assert_uint_eq(batch->goal, 100);
    background_batch_close(batch);
}

TEST(more_is_ten_times_the_goal_or_what_was_kept_up_to_the_most)
{
    Study study = {.stuck_at = 5};
    BackgroundBatch *batch = start(&study, 10, 250);
    ck_assert(background_batch_more(batch));
    ck_assert_uint_eq(batch->goal, 100);
    wait_for(&study, 0.044);
    background_batch_stop(batch);
    ck_assert(background_batch_more(batch));
    ck_assert_uint_eq(batch->goal, 40);
    ck_assert(background_batch_more(batch));
    ck_assert_uint_eq(batch->goal, 250);
    finish(&study);
    ck_assert(!background_batch_more(batch));
    ck_assert_uint_eq(study.sum, 250 * 251 / 2);
    background_batch_close(batch);
}

TEST(waking_resumes_a_suspended_batch_but_not_a_stopped_one)
{
    Study study = {.stuck_at = 1};
    BackgroundBatch *batch = start(&study, 10, 10);
    background_batch_suspend(batch);
    ck_assert(!batch->playing);
    background_batch_wake(batch);
    ck_assert(batch->playing);
    background_batch_stop(batch);
    background_batch_suspend(batch);
    background_batch_wake(batch);
    ck_assert(!batch->playing);
    background_batch_close(batch);
}
