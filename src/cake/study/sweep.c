#include "cake/study/sweep.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

CakeVariation cake_variation_of_mix(uint32_t percent)
{
    const size_t rows = 100 / percent + 1;
    return (CakeVariation){CAKE_MIX, {.count = rows * (rows + 1) / 2}, percent};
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
    return plan->directions == 0 ? 1 : plan->variations[0].steps.count * cake_sweep_across(plan);
}

const CakeVariation *cake_sweep_mix(const CakeSweepPlan *plan)
{
    return cake_sweep_varies(plan, CAKE_MIX) ? &plan->variations[plan->directions - 1] : NULL;
}

bool cake_sweep_varies(const CakeSweepPlan *plan, CakeParameter parameter)
{
    for (size_t i = 0; i < plan->directions; i++) {
        const CakeParameter varied = plan->variations[i].parameter;
        if (varied == parameter || (varied == CAKE_MIX && parameter < CAKE_AGENTS))
            return true;
    }
    return false;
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

CakePlan cake_sweep_cell(const CakeSweepPlan *plan, size_t cell)
{
    CakePlan varied = plan->plan;
    for (size_t direction = 0; direction < plan->directions; direction++) {
        const CakeVariation *variation = &plan->variations[direction];
        const size_t index = steps_index(cell, direction, cake_sweep_across(plan));
        if (variation->parameter == CAKE_MIX)
            set_mix(&varied.settings, variation->percent, (uint32_t)index);
        else
            cake_set_value(&varied.settings, variation->parameter,
                           steps_value(variation->steps, index));
    }
    return varied;
}

uint32_t cake_sweep_most_runs(const CakeSweepPlan *plan)
{
    return (uint32_t)MIN(CAKE_MOST_SWEEP_RUNS / cake_sweep_cells(plan),
                         cake_most_runs(&plan->plan));
}

static CakeSweep *sweep_new(const CakeSweepPlan *plan)
{
    const size_t cells = cake_sweep_cells(plan);
    CakeSweep *sweep = memory_new(1, sizeof *sweep);
    *sweep =
        (CakeSweep){*plan, cells, .plans = memory_new(cells, sizeof(CakePlan)),
                    .tallies = memory_new(cells, sizeof(CakeTally)),
                    .endings = memory_new(cells * cake_sweep_most_runs(plan), sizeof(CakeCensus))};
    for (size_t cell = 0; cell < cells; cell++)
        sweep->plans[cell] = cake_sweep_cell(plan, cell);
    return sweep;
}

void cake_sweep_free(CakeSweep *sweep)
{
    if (!sweep)
        return;
    background_batch_close(&sweep->pieces);
    free(sweep->plans);
    free(sweep->tallies);
    free(sweep->endings);
    free(sweep);
}

/* The threads write only the endings, which are not read until they have been reported. */
typedef struct {
    CakeCensus *endings;
    uint64_t kept, asked;
    Progress progress;
} Keeper;

static bool keep_ending(void *context, const CakeOutcome *outcome)
{
    Keeper *keeper = context;
    if (outcome->finished) {
        keeper->endings[keeper->kept++] = outcome->census;
        progress_report(keeper->progress, keeper->kept, keeper->asked);
    }
    return true;
}

/* Returns how many pieces it finished. */
static uint64_t play(const CakeSweep *sweep, Span span, Workers workers, Progress pieces,
                     Progress ticks)
{
    Keeper keeper = {&sweep->endings[span.first - 1], 0, span.count, pieces};
    cake_batch_play((CakeBatch){sweep->plans, sweep->cells, span},
                    &(CakeObserver){&keeper, .on_run = keep_ending, .progress = ticks}, workers);
    return keeper.kept;
}

static void count_up_to(CakeSweep *sweep, uint64_t pieces)
{
    for (; sweep->counted < pieces; sweep->counted++) {
        const size_t cell = (size_t)(sweep->counted % sweep->cells);
        const CakeOutcome outcome = cake_sweep_outcome(sweep, cell, sweep->tallies[cell].runs);
        cake_tally_add(&sweep->tallies[cell], &outcome);
    }
}

CakeSweep *cake_sweep_play(const CakeSweepPlan *plan, Workers workers, Progress progress)
{
    CakeSweep *sweep = sweep_new(plan);
    const Span all = {1, sweep->cells * plan->plan.runs};
    count_up_to(sweep, play(sweep, all, workers, progress, NO_PROGRESS));
    return sweep;
}

static void note_ticks(void *context, uint64_t done, uint64_t total)
{
    BackgroundBatch *batch = context;
    background_batch_note_progress(batch, stats_share(done, total) * (double)batch->span.count);
}

static void play_in_background(BackgroundBatch *batch, Span span, Workers workers)
{
    play(batch->job.context, span, workers, batch->reports,
         (Progress){.listen = note_ticks, .context = batch});
}

CakeSweep *cake_sweep_start(const CakeSweepPlan *plan, uint32_t threads)
{
    static char no_snapshot;
    CakeSweep *sweep = sweep_new(plan);
    background_batch_open(&sweep->pieces,
                          &(BackgroundJob){play_in_background, sweep, &no_snapshot,
                                           sizeof no_snapshot,
                                           sweep->cells * cake_sweep_most_runs(plan), threads});
    background_batch_extend(&sweep->pieces, sweep->cells * plan->plan.runs);
    return sweep;
}

void cake_sweep_update(CakeSweep *sweep)
{
    const uint64_t runs = howmany(sweep->pieces.goal, sweep->cells);
    /* Asking for more after a stop can end the goal in the middle of a round of the cells. */
    if (sweep->pieces.goal != runs * sweep->cells)
        background_batch_extend(&sweep->pieces, runs * sweep->cells);
    sweep->plan.plan.runs = (uint32_t)runs;
    count_up_to(sweep, sweep->pieces.done);
}

CakeOutcome cake_sweep_outcome(const CakeSweep *sweep, size_t cell, uint32_t index)
{
    return (CakeOutcome){sweep->plan.plan.first_run + index,
                         sweep->endings[index * sweep->cells + cell], true};
}

bool cake_sweep_partial(const CakeSweep *sweep)
{
    return sweep->counted < sweep->cells * sweep->plan.plan.runs;
}

size_t cake_sweep_cells_begun(const CakeSweep *sweep)
{
    return (size_t)MIN(sweep->counted, sweep->cells);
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
