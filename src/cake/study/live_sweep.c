#include "cake/study/live_sweep.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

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
