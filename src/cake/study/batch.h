/* Many independent runs on many threads, reported in the order of their numbers. */
#pragma once

#include "base/parallel.h"
#include "cake/model/census.h"

typedef struct {
    CakeSettings settings;
    uint32_t ticks;
    uint32_t first_run, runs;
} CakePlan;

/* How many runs the seed has from the plan's first on. */
static inline uint32_t cake_most_runs(const CakePlan *plan)
{
    return CAKE_MAX_RUNS - plan->first_run + 1;
}

/* Whether a run has played all its ticks, or died out. */
static inline bool cake_run_finished(const CakePlan *plan, const CakeCensus *census)
{
    return census->tick >= plan->ticks || cake_population(census) == 0;
}

/* Whether the world starts so full that hardly any agent will be alone with one other. */
bool cake_too_crowded(const CakePlan *plan);

typedef struct {
    uint32_t run;
    CakeCensus census; /* the last one */
    bool finished;     /* it played all its ticks, or died out */
} CakeOutcome;

/* No two calls of `on_tick` and `on_run` overlap, but one may overlap a report of progress. */
typedef struct {
    void *context;
    /* Gets every `period`th tick from 0, and a run's last; a period of 0 asks for none. False ends
     * the batch. */
    uint32_t period;
    bool (*on_tick)(void *context, uint32_t run, const CakeCensus *census);
    /* After the run's ticks. Only the first run can arrive unfinished, when a stop would
     * otherwise leave nothing to show. False ends the batch. */
    bool (*on_run)(void *context, const CakeOutcome *outcome);
    Progress progress; /* in ticks, out of those of all the runs */
} CakeObserver;

/* Runs of several plans of the same length, in turn: the first run of each, then the second, and so
 * on. */
typedef struct {
    const CakePlan *plans;
    size_t plan_count;
    Span span; /* the places in that order that are played, counted from 1 */
} CakeBatch;

/* False if it ended early. */
bool cake_batch_play(CakeBatch batch, const CakeObserver *observer, Workers workers);
