#include "cake/study/background_batch.h"

/* One stretch of work, from a start or a resumption on. */
typedef struct {
    CakeBackgroundBatch *background;
    uint64_t ticks_before;
} BatchStretch;

static bool add_run(void *context, const CakeOutcome *outcome)
{
    CakeBackgroundBatch *background = ((BatchStretch *)context)->background;
    pthread_mutex_lock(&background->lock);
    if (outcome->finished)
        cake_tally_add(&background->tally, outcome);
    pthread_mutex_unlock(&background->lock);
    return true;
}

static void note_progress(void *context, uint64_t ticks_done)
{
    const BatchStretch *stint = context;
    stint->background->ticks_done = stint->ticks_before + ticks_done;
}

static void play_rest(void *context)
{
    CakeBackgroundBatch *background = context;
    CakePlan rest = background->plan;
    rest.first_run += background->tally.runs;
    rest.runs -= background->tally.runs;
    BatchStretch stint = {background, background->ticks_done};
    const CakeObserver observer = {
        .context = &stint, .on_run = add_run, .on_progress = note_progress};
    cake_batch_play(&rest, &observer, (Workers){background->threads, &background->task.stop});
}

void cake_background_batch_init(CakeBackgroundBatch *background, uint32_t threads)
{
    background->threads = threads;
    pthread_mutex_init(&background->lock, NULL);
}

void cake_background_batch_start(CakeBackgroundBatch *background, const CakePlan *plan)
{
    cake_background_batch_stop(background);
    background->plan = *plan;
    background->tally = (CakeTally){0};
    cake_background_batch_resume(background, plan->runs);
}

void cake_background_batch_resume(CakeBackgroundBatch *background, uint32_t runs)
{
    cake_background_batch_stop(background);
    background->plan.runs = runs;
    background->ticks_done = (uint64_t)background->tally.runs * background->plan.ticks;
    if (background->tally.runs < runs)
        task_start(&background->task, play_rest, background);
}

void cake_background_batch_stop(CakeBackgroundBatch *background)
{
    task_stop(&background->task);
}

CakeTally cake_background_batch_tally(CakeBackgroundBatch *background)
{
    pthread_mutex_lock(&background->lock);
    const CakeTally tally = background->tally;
    pthread_mutex_unlock(&background->lock);
    return tally;
}

double cake_background_batch_progress(const CakeBackgroundBatch *background)
{
    return stats_share(background->ticks_done,
                       (uint64_t)background->plan.runs * background->plan.ticks);
}
