#include "cake/study/live.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

static bool add_run(void *batch, const CakeOutcome *outcome)
{
    if (outcome->finished) {
        cake_tally_add(((BackgroundBatch *)batch)->draft, outcome);
        background_batch_publish(batch, 1);
    }
    return true;
}

static void note_progress(void *context, uint64_t ticks_done, uint64_t ticks)
{
    BackgroundBatch *batch = context;
    background_batch_note_progress(batch,
                                   stats_share(ticks_done, ticks) * (double)batch->span.count);
}

static void play_runs(BackgroundBatch *batch, Span span, Workers workers)
{
    CakePlan rest = *(const CakePlan *)batch->job.context;
    rest.first_run += (uint32_t)span.first - 1;
    rest.runs = (uint32_t)span.count;
    const CakeObserver observer = {.context = batch,
                                   .on_run = add_run,
                                   .progress = {.listen = note_progress, .context = batch}};
    cake_batch_play(&rest, &observer, workers);
}

CakeLiveBatch *cake_live_batch_new(const CakePlan *plan, uint32_t threads)
{
    CakeLiveBatch *live = memory_new(1, sizeof *live);
    live->first_plan = *plan;
    background_batch_open(&live->runs,
                          &(BackgroundJob){play_runs, &live->first_plan, &live->tally,
                                           sizeof live->tally, cake_most_runs(plan), threads});
    background_batch_extend(&live->runs, plan->runs);
    return live;
}

void cake_live_batch_free(CakeLiveBatch *live)
{
    if (!live)
        return;
    background_batch_close(&live->runs);
    free(live);
}

CakePlan cake_live_batch_plan(const CakeLiveBatch *live)
{
    CakePlan plan = live->first_plan;
    plan.runs = (uint32_t)live->runs.goal;
    return plan;
}

static void play_pieces(BackgroundBatch *batch, Span span, Workers workers)
{
    cake_sweep_play(batch->job.context, span, workers, batch->reports);
}

CakeLiveSweep *cake_live_sweep_new(const CakeSweepPlan *plan, uint32_t threads)
{
    CakeLiveSweep *live = memory_new(1, sizeof *live);
    live->sweep = live->playing = cake_sweep_new(plan);
    const uint64_t cells = live->sweep.cells;
    background_batch_open(&live->pieces,
                          &(BackgroundJob){play_pieces, &live->playing, &live->no_results,
                                           sizeof live->no_results,
                                           cells * cake_sweep_most_runs(plan), threads});
    background_batch_extend(&live->pieces, cells * plan->plan.runs);
    return live;
}

void cake_live_sweep_free(CakeLiveSweep *live)
{
    if (!live)
        return;
    background_batch_close(&live->pieces);
    cake_sweep_free(&live->sweep);
    free(live);
}

void cake_live_sweep_update(CakeLiveSweep *live)
{
    const uint64_t runs = howmany(live->pieces.goal, live->sweep.cells);
    /* Asking for more after a stop can end the goal in the middle of a round of the cells. */
    if (live->pieces.goal != runs * live->sweep.cells)
        background_batch_extend(&live->pieces, runs * live->sweep.cells);
    live->sweep.plan.plan.runs = (uint32_t)runs;
    cake_sweep_count(&live->sweep, live->pieces.done);
}
