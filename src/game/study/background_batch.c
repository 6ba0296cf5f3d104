#include "game/study/background_batch.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "game/study/batch.h"

/* More games than this would change no figure that the heat map shows. */
enum { MOST_FOLLOWED = 100000 };

/* Work that takes no longer than this is never seen half done. */
static const Seconds BRIEF = 0.02;

Inquiry *inquiry_new(const Settings *settings, uint32_t threads)
{
    Inquiry *inquiry = memory_new(1, sizeof *inquiry);
    inquiry->settings = *settings;
    inquiry->threads = threads;
    pthread_mutex_init(&inquiry->lock, NULL);
    return inquiry;
}

void inquiry_free(Inquiry *inquiry)
{
    if (!inquiry)
        return;
    inquiry_stop(inquiry);
    pthread_mutex_destroy(&inquiry->lock);
    free(inquiry);
}

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    Inquiry *inquiry = context;
    pthread_mutex_lock(&inquiry->lock);
    survey_add(&inquiry->live_survey, span, outcomes);
    pthread_mutex_unlock(&inquiry->lock);
    return true;
}

static void play(void *context)
{
    Inquiry *inquiry = context;
    const uint64_t played = inquiry->live_survey.tally.games;
    batch_run(&inquiry->settings, (Span){played + 1, inquiry->goal - played},
              (Crew){inquiry->threads, &inquiry->batch_task.stop}, take_outcomes, inquiry);
}

static void take_yields(void *context, const Yields *part)
{
    Inquiry *inquiry = context;
    pthread_mutex_lock(&inquiry->lock);
    yields_merge(&inquiry->live_yields, part);
    pthread_mutex_unlock(&inquiry->lock);
}

static void follow(void *context)
{
    Inquiry *inquiry = context;
    yields_run(&inquiry->settings, inquiry->yields_span,
               (Crew){inquiry->threads, &inquiry->yields_task.stop}, take_yields, inquiry);
}

void inquiry_extend(Inquiry *inquiry, uint64_t goal)
{
    task_stop(&inquiry->batch_task);
    inquiry->goal = MAX(goal, inquiry->live_survey.tally.games);
    task_start(&inquiry->batch_task, play, inquiry);
    task_wait(&inquiry->batch_task, BRIEF);
    inquiry_poll(inquiry, false);
}

void inquiry_stop(Inquiry *inquiry)
{
    task_stop(&inquiry->batch_task);
    task_stop(&inquiry->yields_task);
    inquiry_poll(inquiry, false);
}

static void publish(Inquiry *inquiry)
{
    /* Asked first, so that a task that has ended is seen with all its results. */
    inquiry->playing = task_running(&inquiry->batch_task);
    inquiry->following = task_running(&inquiry->yields_task);
    pthread_mutex_lock(&inquiry->lock);
    inquiry->survey = inquiry->live_survey;
    inquiry->yields = inquiry->live_yields;
    pthread_mutex_unlock(&inquiry->lock);
}

void inquiry_poll(Inquiry *inquiry, bool wants_yields)
{
    publish(inquiry);
    const uint64_t followed = inquiry->yields.games;
    const uint64_t due = MIN(inquiry->survey.tally.games, MOST_FOLLOWED);
    if (wants_yields && !inquiry->following && followed < due) {
        inquiry->yields_span = (Span){followed + 1, due - followed};
        task_start(&inquiry->yields_task, follow, inquiry);
        task_wait(&inquiry->yields_task, BRIEF);
        publish(inquiry);
    }
}
