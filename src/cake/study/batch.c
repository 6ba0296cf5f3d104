#include "cake/study/batch.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cake/model/world.h"

/* Moves between two reports of progress, which all threads share. */
enum { REPORT_PERIOD = 1 << 16 };

/* What the threads write to. */
typedef struct {
    _Atomic uint64_t ticks_done;
    atomic_bool reporting, refused;
} Shared;

typedef struct {
    const CakePlan *plan;
    const CakeObserver *observer;
    Workers workers;
    Shared *shared;
} CakeBatchJob;

typedef struct {
    CakeOutcome outcome;
    uint32_t trail_length;
    CakeCensus trail[]; /* ticks that wait for the runs before this one */
} Result;

static void report_progress(const CakeBatchJob *batch, uint32_t ticks)
{
    Shared *shared = batch->shared;
    shared->ticks_done += ticks;
    if (!atomic_exchange(&shared->reporting, true)) {
        progress_report(batch->observer->progress, shared->ticks_done,
                        (uint64_t)batch->plan->runs * batch->plan->ticks);
        shared->reporting = false;
    }
}

static void pass_tick(const CakeBatchJob *batch, uint32_t run, const CakeCensus *census)
{
    const CakeObserver *observer = batch->observer;
    if (!batch->shared->refused && !observer->on_tick(observer->context, run, census))
        batch->shared->refused = true;
}

/* The first run has none to wait for, so even a single long run streams. */
static void note_tick(const CakeBatchJob *batch, Result *result)
{
    const CakeOutcome *outcome = &result->outcome;
    if (outcome->run == batch->plan->first_run)
        pass_tick(batch, outcome->run, &outcome->census);
    else
        result->trail[result->trail_length++] = outcome->census;
}

static void play(const CakeBatchJob *batch, CakeWorld *world, Result *result)
{
    const CakePlan *plan = batch->plan;
    const uint32_t period = batch->observer->period;
    const CakeCensus *census = &world->state.census;
    uint32_t reported = 0;
    for (uint32_t moves = 0;; moves += world->state.count) {
        const bool finished = cake_run_finished(plan, census);
        const bool last = finished || workers_stopped(batch->workers) || batch->shared->refused;
        result->outcome = (CakeOutcome){world->run, *census, finished};
        if (period > 0 && (last || census->tick % period == 0))
            note_tick(batch, result);
        if (last)
            break;
        if (moves >= REPORT_PERIOD) {
            report_progress(batch, census->tick - reported);
            reported = census->tick;
            moves = 0;
        }
        cake_world_tick(world, plan->settings.motion);
    }
    if (result->outcome.finished)
        report_progress(batch, plan->ticks - reported);
}

static void work(const void *context, Span span, void *memory)
{
    const CakeBatchJob *batch = context;
    Result *result = memory;
    result->trail_length = 0;
    CakeWorld *world = memory_new(1, sizeof *world);
    cake_world_setup(world, &batch->plan->settings, (uint32_t)span.first);
    play(batch, world, result);
    cake_world_free(world);
    free(world);
}

static bool collect(void *context, Span span, const void *memory)
{
    const CakeBatchJob *batch = context;
    const Result *result = memory;
    const CakeOutcome *outcome = &result->outcome;
    if (!outcome->finished && span.first != batch->plan->first_run)
        return false;
    for (uint32_t i = 0; i < result->trail_length; i++)
        pass_tick(batch, outcome->run, &result->trail[i]);
    if (!batch->shared->refused && !batch->observer->on_run(batch->observer->context, outcome))
        batch->shared->refused = true;
    return outcome->finished && !batch->shared->refused;
}

bool cake_batch_play(const CakePlan *plan, const CakeObserver *observer, Workers workers)
{
    Shared shared = {0};
    CakeBatchJob batch = {plan, observer, workers, &shared};
    const size_t longest_trail = observer->period ? plan->ticks / observer->period + 2 : 0;
    const ParallelJob job = {.span = {plan->first_run, plan->runs},
                             .chunk = 1,
                             .result_size = sizeof(Result) + longest_trail * sizeof(CakeCensus),
                             .context = &batch,
                             .work = work,
                             .collect = collect};
    return parallel_run(&job, workers);
}

/* The others on the patch that an agent steps onto are a Poisson count, so its chance of finding
 * exactly one is known. A short run is judged as one of the usual length. */
bool cake_too_crowded(const CakePlan *plan)
{
    const double few_meetings = 0.05;
    const double density = (double)plan->settings.agents / CAKE_PATCHES;
    const double meetings = fmax(plan->ticks, CAKE_DEFAULT_TICKS) * density * exp(-density);
    return density > 1 && meetings < few_meetings;
}
