#include "base/background_batch.h"

#include "base/macros.h"

enum { MORE_FACTOR = 10 };

/* Work that takes no longer than this is never seen half done. */
static const Seconds FIRST_WAIT = 0.02;

void background_batch_open(BackgroundBatch *batch, const BackgroundJob *job)
{
    *batch = (BackgroundBatch){.job = *job, .span = {1, 0}};
}

void background_batch_close(BackgroundBatch *batch)
{
    task_stop(&batch->task);
}

void background_batch_poll(BackgroundBatch *batch)
{
    const bool running = task_poll(&batch->task);
    batch->done = batch->span.first - 1 + batch->task.done;
    const double under_way = (double)(batch->span.first - 1) + batch->span_progress;
    batch->playing = running && batch->done < batch->goal;
    /* A stop throws the unfinished pieces away. */
    const double played = MAX((double)batch->done, batch->playing ? under_way : 0);
    batch->progress = batch->goal > 0 ? played / (double)batch->goal : 0;
}

static void play_span(void *context, void *draft, Workers workers, Progress progress)
{
    BackgroundBatch *batch = context;
    batch->draft = draft;
    batch->reports = progress;
    batch->published = 0;
    batch->job.play(batch, batch->span, workers);
}

void background_batch_extend(BackgroundBatch *batch, uint64_t goal)
{
    background_batch_stop(batch);
    batch->goal = CLAMP(goal, batch->done, batch->job.most);
    if (batch->goal > batch->done) {
        const BackgroundJob *job = &batch->job;
        batch->span = (Span){batch->done + 1, batch->goal - batch->done};
        batch->span_progress = 0;
        task_start(&batch->task,
                   &(TaskJob){play_span, batch, job->results, job->results_size, job->threads});
        task_wait(&batch->task, FIRST_WAIT);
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

void background_batch_publish(BackgroundBatch *batch, uint64_t added)
{
    batch->published += added;
    progress_report(batch->reports, batch->published, batch->span.count);
}

void background_batch_note_progress(BackgroundBatch *batch, double pieces)
{
    batch->span_progress = pieces;
}
