#include "cake/study/sweep.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "cake/model/world.h"

CakeVariation cake_variation_of_mix(uint32_t percent)
{
    const size_t rows = 100 / percent + 1;
    return (CakeVariation){CAKE_VARY_MIX, {.count = rows * (rows + 1) / 2}, percent};
}

size_t cake_nearest_mix(uint32_t percent, const uint32_t weights[CAKE_KINDS])
{
    const size_t row = (100 - weights[CAKE_FAIR] + percent / 2) / percent;
    return row * (row + 1) / 2 + (weights[CAKE_GREEDY] + percent / 2) / percent;
}

size_t cake_sweep_across(const CakeSweepPlan *plan)
{
    return plan->directions > 1 ? plan->variations[1].steps.count : 1;
}

size_t cake_sweep_cells(const CakeSweepPlan *plan)
{
    return plan->variations[0].steps.count * cake_sweep_across(plan);
}

const CakeVariation *cake_sweep_mix(const CakeSweepPlan *plan)
{
    const CakeVariation *last = &plan->variations[plan->directions - 1];
    return last->parameter == CAKE_VARY_MIX ? last : NULL;
}

bool cake_sweep_is_line(const CakeSweepPlan *plan)
{
    return plan->directions == 1 && !cake_sweep_mix(plan);
}

size_t cake_sweep_map_cells(const CakeSweepPlan *plan)
{
    return cake_sweep_mix(plan) ? cake_sweep_mix(plan)->steps.count : cake_sweep_cells(plan);
}

static void set_mix(CakeSettings *settings, uint32_t percent, uint32_t index)
{
    uint32_t row = 0;
    while (index > row)
        index -= ++row;
    settings->weights[CAKE_FAIR] = 100 - row * percent;
    settings->weights[CAKE_MODEST] = (row - index) * percent;
    settings->weights[CAKE_GREEDY] = index * percent;
}

static void apply(CakeSettings *settings, const CakeVariation *variation, size_t index)
{
    const double value = steps_value(variation->steps, index);
    switch (variation->parameter) {
    case CAKE_VARY_AGENTS: settings->agents = (uint32_t)value; break;
    case CAKE_VARY_VISCOSITY: settings->motion.viscosity = value; break;
    case CAKE_VARY_DISTANCE: settings->motion.distance = value; break;
    case CAKE_VARY_MIX: set_mix(settings, variation->percent, (uint32_t)index); break;
    default: settings->weights[variation->parameter] = (uint32_t)value;
    }
}

double cake_parameter_value(const CakeSettings *settings, CakeParameter parameter)
{
    switch (parameter) {
    case CAKE_VARY_AGENTS: return settings->agents;
    case CAKE_VARY_VISCOSITY: return settings->motion.viscosity;
    case CAKE_VARY_DISTANCE: return settings->motion.distance;
    default: return settings->weights[parameter];
    }
}

CakePlan cake_sweep_cell(const CakeSweepPlan *plan, size_t cell)
{
    CakePlan varied = plan->plan;
    for (size_t direction = 0; direction < plan->directions; direction++)
        apply(&varied.settings, &plan->variations[direction],
              steps_index(cell, direction, cake_sweep_across(plan)));
    return varied;
}

uint32_t cake_sweep_most_runs(const CakeSweepPlan *plan)
{
    return (uint32_t)MIN(CAKE_MOST_SWEEP_RUNS / cake_sweep_cells(plan),
                         cake_most_runs(&plan->plan));
}

CakeSweep cake_sweep_new(const CakeSweepPlan *plan)
{
    const size_t cells = cake_sweep_cells(plan);
    return (CakeSweep){.plan = *plan,
                       .cells = cells,
                       .endings =
                           memory_new(cells * cake_sweep_most_runs(plan), sizeof(CakeCensus)),
                       .tallies = memory_new(cells, sizeof(CakeTally))};
}

void cake_sweep_free(CakeSweep *sweep)
{
    free(sweep->endings);
    free(sweep->tallies);
}

typedef struct {
    const CakeSweep *sweep;
    Workers workers;
    Progress progress;
    uint64_t played, asked;
} CakeSweepJob;

static void play_piece(const void *context, Span span, void *result)
{
    const CakeSweepJob *job = context;
    const uint64_t piece = span.first - 1;
    const CakePlan plan = cake_sweep_cell(&job->sweep->plan, (size_t)(piece % job->sweep->cells));
    CakeWorld *world = memory_new(1, sizeof *world);
    cake_world_setup(world, &plan.settings, plan.first_run + (uint32_t)(piece / job->sweep->cells));
    while (!cake_run_finished(&plan, &world->state.census) && !workers_stopped(job->workers))
        cake_world_tick(world, plan.settings.motion);
    *(CakeCensus *)result = world->state.census;
    cake_world_free(world);
    free(world);
}

static bool keep_piece(void *context, Span span, const void *result)
{
    CakeSweepJob *job = context;
    if (!cake_run_finished(&job->sweep->plan.plan, result))
        return false;
    job->sweep->endings[span.first - 1] = *(const CakeCensus *)result;
    progress_report(job->progress, ++job->played, job->asked);
    return true;
}

uint64_t cake_sweep_play(const CakeSweep *sweep, Span span, Workers workers, Progress progress)
{
    CakeSweepJob job = {sweep, workers, progress, 0, span.count};
    parallel_run(&(ParallelJob){span, 1, sizeof(CakeCensus), &job, play_piece, keep_piece},
                 workers);
    return job.played;
}

CakeOutcome cake_sweep_outcome(const CakeSweep *sweep, size_t cell, uint32_t index)
{
    return (CakeOutcome){sweep->plan.plan.first_run + index,
                         sweep->endings[index * sweep->cells + cell], true};
}

void cake_sweep_count(CakeSweep *sweep, uint64_t pieces)
{
    for (; sweep->counted < pieces; sweep->counted++) {
        const size_t cell = (size_t)(sweep->counted % sweep->cells);
        const CakeOutcome outcome = cake_sweep_outcome(sweep, cell, sweep->tallies[cell].runs);
        cake_tally_add(&sweep->tallies[cell], &outcome);
    }
}

bool cake_sweep_partial(const CakeSweep *sweep)
{
    return sweep->counted < sweep->cells * sweep->plan.plan.runs;
}

uint32_t cake_sweep_typical_run(const CakeSweep *sweep, size_t cell)
{
    const CakeTally *tally = &sweep->tallies[cell];
    for (uint32_t i = 0; i < tally->runs; i++) {
        const CakeOutcome outcome = cake_sweep_outcome(sweep, cell, i);
        if (cake_leader(outcome.census.alive) == cake_tally_usual_leader(tally))
            return outcome.run;
    }
    return sweep->plan.plan.first_run;
}
