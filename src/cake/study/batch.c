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
    CakeBatch batch;
    const CakeObserver *observer;
    Workers workers;
    Shared *shared;
} Job;

typedef struct {
    CakeOutcome outcome;
    uint32_t trail_length;
    CakeCensus trail[]; /* ticks that wait for the runs before this one */
} Result;

static void report_progress(const Job *job, uint32_t ticks)
{
    Shared *shared = job->shared;
    shared->ticks_done += ticks;
    if (!atomic_exchange(&shared->reporting, true)) {
        progress_report(job->observer->progress, shared->ticks_done,
                        job->batch.span.count * job->batch.plans->ticks);
        shared->reporting = false;
    }
}

static void pass_tick(const Job *job, uint32_t run, const CakeCensus *census)
{
    const CakeObserver *observer = job->observer;
    if (!job->shared->refused && !observer->on_tick(observer->context, run, census))
        job->shared->refused = true;
}

/* The first run has none to wait for, so it `streams`, and so does a single long one. */
static void play(const Job *job, const CakePlan *plan, CakeWorld *world, bool streams,
                 Result *result)
{
    const uint32_t period = job->observer->period;
    const CakeCensus *census = &world->state.census;
    uint32_t reported = 0;
    result->trail_length = 0;
    for (uint32_t moves = 0;; moves += world->state.count) {
        const bool finished = cake_run_finished(plan, census);
        const bool last = finished || workers_stopped(job->workers) || job->shared->refused;
        const bool wanted = period > 0 && (last || census->tick % period == 0);
        result->outcome = (CakeOutcome){world->run, *census, finished};
        if (wanted && streams)
            pass_tick(job, world->run, census);
        else if (wanted)
            result->trail[result->trail_length++] = *census;
        if (last)
            break;
        if (moves >= REPORT_PERIOD) {
            report_progress(job, census->tick - reported);
            reported = census->tick;
            moves = 0;
        }
        cake_world_tick(world, plan->settings.motion);
    }
    if (result->outcome.finished)
        report_progress(job, plan->ticks - reported);
}

static void work(const void *context, Span span, void *result)
{
    const Job *job = context;
    const uint64_t earlier = span.first - 1;
    const CakePlan *plan = &job->batch.plans[earlier % job->batch.plan_count];
    CakeWorld *world = memory_new(1, sizeof *world);
    cake_world_setup(world, &plan->settings,
                     plan->first_run + (uint32_t)(earlier / job->batch.plan_count));
    play(job, plan, world, span.first == job->batch.span.first, result);
    cake_world_free(world);
    free(world);
}

static bool collect(void *context, Span span, const void *memory)
{
    const Job *job = context;
    const Result *result = memory;
    const CakeOutcome *outcome = &result->outcome;
    if (!outcome->finished && span.first != job->batch.span.first)
        return false;
    for (uint32_t i = 0; i < result->trail_length; i++)
        pass_tick(job, outcome->run, &result->trail[i]);
    if (!job->shared->refused && !job->observer->on_run(job->observer->context, outcome))
        job->shared->refused = true;
    return outcome->finished && !job->shared->refused;
}

bool cake_batch_play(CakeBatch batch, const CakeObserver *observer, Workers workers)
{
    Job job = {batch, observer, workers, &(Shared){0}};
    const size_t longest_trail = observer->period ? batch.plans->ticks / observer->period + 2 : 0;
    const size_t result_size = sizeof(Result) + longest_trail * sizeof(CakeCensus);
    return parallel_run(&(ParallelJob){batch.span, 1, result_size, &job, work, collect}, workers);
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
