#include "cake/study/background_batch.h"

/* One stretch of work, from a start or a resumption on. */
typedef struct {
    CakeInquiry *inquiry;
    uint64_t ticks_before;
} Stint;

static bool add_run(void *context, const CakeOutcome *outcome)
{
    CakeInquiry *inquiry = ((Stint *)context)->inquiry;
    pthread_mutex_lock(&inquiry->lock);
    if (outcome->finished)
        cake_tally_add(&inquiry->tally, outcome);
    pthread_mutex_unlock(&inquiry->lock);
    return true;
}

static void note_progress(void *context, uint64_t ticks_done)
{
    const Stint *stint = context;
    stint->inquiry->ticks_done = stint->ticks_before + ticks_done;
}

static void play_rest(void *context)
{
    CakeInquiry *inquiry = context;
    CakePlan rest = inquiry->plan;
    rest.first_run += inquiry->tally.runs;
    rest.runs -= inquiry->tally.runs;
    Stint stint = {inquiry, inquiry->ticks_done};
    const CakeObserver observer = {
        .context = &stint, .on_run = add_run, .on_progress = note_progress};
    cake_batch_play(&rest, &observer, (Crew){inquiry->threads, &inquiry->task.stop});
}

void cake_inquiry_init(CakeInquiry *inquiry, uint32_t threads)
{
    inquiry->threads = threads;
    pthread_mutex_init(&inquiry->lock, NULL);
}

void cake_inquiry_start(CakeInquiry *inquiry, const CakePlan *plan)
{
    cake_inquiry_stop(inquiry);
    inquiry->plan = *plan;
    inquiry->tally = (CakeTally){0};
    cake_inquiry_resume(inquiry, plan->runs);
}

void cake_inquiry_resume(CakeInquiry *inquiry, uint32_t runs)
{
    cake_inquiry_stop(inquiry);
    inquiry->plan.runs = runs;
    inquiry->ticks_done = (uint64_t)inquiry->tally.runs * inquiry->plan.ticks;
    if (inquiry->tally.runs < runs)
        task_start(&inquiry->task, play_rest, inquiry);
}

void cake_inquiry_stop(CakeInquiry *inquiry)
{
    task_stop(&inquiry->task);
}

CakeTally cake_inquiry_tally(CakeInquiry *inquiry)
{
    pthread_mutex_lock(&inquiry->lock);
    const CakeTally tally = inquiry->tally;
    pthread_mutex_unlock(&inquiry->lock);
    return tally;
}

double cake_inquiry_progress(const CakeInquiry *inquiry)
{
    return stats_share(inquiry->ticks_done, (uint64_t)inquiry->plan.runs * inquiry->plan.ticks);
}
