#include "game/study/background_batch.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "game/study/batch.h"

/* More games than this would change no figure that the heat map shows. */
enum { MOST_FOLLOWED = 100000 };

/* Work that takes no longer than this is never seen half done. */
static const Seconds BRIEF = 0.02;

BackgroundBatch *background_batch_new(const Settings *settings, uint32_t threads)
{
    BackgroundBatch *background = memory_new(1, sizeof *background);
    background->settings = *settings;
    background->threads = threads;
    pthread_mutex_init(&background->lock, NULL);
    return background;
}

void background_batch_free(BackgroundBatch *background)
{
    if (!background)
        return;
    background_batch_stop(background);
    pthread_mutex_destroy(&background->lock);
    free(background);
}

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    BackgroundBatch *background = context;
    pthread_mutex_lock(&background->lock);
    summary_add(&background->live_summary, span, outcomes);
    pthread_mutex_unlock(&background->lock);
    return true;
}

static void play(void *context)
{
    BackgroundBatch *background = context;
    const uint64_t played = background->live_summary.tally.games;
    batch_run(&background->settings, (Span){played + 1, background->goal - played},
              (Workers){background->threads, &background->batch_task.stop}, take_outcomes,
              background);
}

static void take_square_stats(void *context, const SquareStats *part)
{
    BackgroundBatch *background = context;
    pthread_mutex_lock(&background->lock);
    square_stats_merge(&background->live_square_stats, part);
    pthread_mutex_unlock(&background->lock);
}

static void follow(void *context)
{
    BackgroundBatch *background = context;
    square_stats_run(&background->settings, background->square_stats_span,
                     (Workers){background->threads, &background->square_stats_task.stop},
                     take_square_stats, background);
}

void background_batch_extend(BackgroundBatch *background, uint64_t goal)
{
    task_stop(&background->batch_task);
    background->goal = MAX(goal, background->live_summary.tally.games);
    task_start(&background->batch_task, play, background);
    task_wait(&background->batch_task, BRIEF);
    background_batch_poll(background, false);
}

void background_batch_stop(BackgroundBatch *background)
{
    task_stop(&background->batch_task);
    task_stop(&background->square_stats_task);
    background_batch_poll(background, false);
}

static void publish(BackgroundBatch *background)
{
    /* Asked first, so that a task that has ended is seen with all its results. */
    background->playing = task_running(&background->batch_task);
    background->following = task_running(&background->square_stats_task);
    pthread_mutex_lock(&background->lock);
    background->summary = background->live_summary;
    background->square_stats = background->live_square_stats;
    pthread_mutex_unlock(&background->lock);
}

void background_batch_poll(BackgroundBatch *background, bool wants_square_stats)
{
    publish(background);
    const uint64_t followed = background->square_stats.games;
    const uint64_t due = MIN(background->summary.tally.games, MOST_FOLLOWED);
    if (wants_square_stats && !background->following && followed < due) {
        background->square_stats_span = (Span){followed + 1, due - followed};
        task_start(&background->square_stats_task, follow, background);
        task_wait(&background->square_stats_task, BRIEF);
        publish(background);
    }
}
