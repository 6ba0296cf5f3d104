#include "base/background_batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"

enum { MORE_FACTOR = 10 };

/* Work that takes no longer than this is never seen half done. */
static const Seconds BRIEF = 0.02;

void background_batch_open(BackgroundBatch *batch, const BackgroundJob *job)
{
    *batch = (BackgroundBatch){
        .job = *job, .span = {1, 0}, .live_results = memory_new(1, job->results_size)};
    memcpy(batch->live_results, job->results, job->results_size);
    pthread_mutex_init(&batch->lock, NULL);
}

void background_batch_close(BackgroundBatch *batch)
{
    task_stop(&batch->task);
    pthread_mutex_destroy(&batch->lock);
    free(batch->live_results);
}

void background_batch_poll(BackgroundBatch *batch)
{
    /* Asked first, so that a task that has ended is seen with all its results. */
    const bool running = task_running(&batch->task);
    pthread_mutex_lock(&batch->lock);
    memcpy(batch->job.results, batch->live_results, batch->job.results_size);
    batch->done = batch->live_done;
    const double under_way = (double)(batch->span.first - 1) + batch->span_progress;
    pthread_mutex_unlock(&batch->lock);
    batch->playing = running && batch->done < batch->goal;
    /* A stop throws the unfinished pieces away. */
    const double played = MAX((double)batch->done, batch->playing ? under_way : 0);
    batch->progress = batch->goal > 0 ? played / (double)batch->goal : 0;
}

static void play_span(void *context)
{
    BackgroundBatch *batch = context;
    batch->job.play(batch, batch->span, (Workers){batch->job.threads, &batch->task.stop});
}

void background_batch_extend(BackgroundBatch *batch, uint64_t goal)
{
    background_batch_stop(batch);
    batch->goal = CLAMP(goal, batch->done, batch->job.most);
    batch->span = (Span){batch->done + 1, batch->goal - batch->done};
    batch->span_progress = 0;
    if (batch->span.count > 0) {
        task_start(&batch->task, play_span, batch);
        task_wait(&batch->task, BRIEF);
    }
    background_batch_poll(batch);
}

bool background_batch_more(BackgroundBatch *batch)
{
    const uint64_t most = batch->job.most;
    const uint64_t size = batch->playing ? batch->goal : batch->done;
    if (size == most)
        return false;
    background_batch_extend(batch, size > most / MORE_FACTOR ? most : MORE_FACTOR * MAX(size, 1));
    return true;
}

void background_batch_stop(BackgroundBatch *batch)
{
    task_stop(&batch->task);
    batch->suspended = false;
    background_batch_poll(batch);
}

void background_batch_suspend(BackgroundBatch *batch)
{
    const bool interrupted = batch->playing || batch->suspended;
    background_batch_stop(batch);
    batch->suspended = interrupted;
}

void background_batch_wake(BackgroundBatch *batch)
{
    if (batch->suspended)
        background_batch_extend(batch, batch->goal);
}

void *background_batch_lock(BackgroundBatch *batch)
{
    pthread_mutex_lock(&batch->lock);
    return batch->live_results;
}

void background_batch_unlock(BackgroundBatch *batch, uint64_t added)
{
    batch->live_done += added;
    pthread_mutex_unlock(&batch->lock);
}

void background_batch_note_progress(BackgroundBatch *batch, double pieces)
{
    pthread_mutex_lock(&batch->lock);
    batch->span_progress = pieces;
    pthread_mutex_unlock(&batch->lock);
}
