#include "game/verify/board_runs.h"

#include <math.h>

#include "game/verify/reference.h"

typedef struct {
    BoardRuns *runs;
    const Settings *settings;
    Workers workers;
    Progress progress;
} Job;

static bool add_to_tally(void *tally, Span span, const Outcome *outcomes)
{
    tally_add(tally, outcomes, span.count);
    return true;
}

static void play_run(const void *context, Span span, void *result)
{
    const Job *job = context;
    Settings settings = *job->settings;
    settings.seed = random_keys(settings.seed, span.first, 1).first;
    *(Tally *)result = (Tally){0};
    batch_run(&settings, (Span){1, job->runs->games}, (Workers){1, job->workers.stop}, add_to_tally,
              result);
}

static void add_value(RunFigure *figure, double value)
{
    lengths_add(&figure->values, (uint32_t)lround(value) + 1);
    figure->sum += value;
}

static bool add_run(void *context, Span span, const void *result)
{
    const Job *job = context;
    const Tally *tally = result;
    BoardRuns *runs = job->runs;
    if (tally->games < runs->games)
        return false;
    add_value(&runs->timeouts, (double)tally->timeouts);
    add_value(&runs->rounds, tally_mean_rounds(tally));
    add_value(&runs->turns, tally_mean_turns(tally));
    for (Player player = 0; player < MAX_PLAYERS; player++)
        add_value(&runs->wins[player], (double)tally->wins[player]);
    progress_report(job->progress, span.first * runs->games, BOARD_RUNS * runs->games);
    return true;
}

bool board_runs_play(BoardRuns *runs, const Settings *settings, Workers workers, Progress progress)
{
    Job job = {runs, settings, workers, progress};
    return parallel_run(&(ParallelJob){{1, BOARD_RUNS}, 1, sizeof(Tally), &job, play_run, add_run},
                        workers);
}

Interval board_runs_range(const RunFigure *figure, uint64_t pooled, double risk)
{
    const double mean = figure->sum / (double)figure->values.total;
    const Interval range = reference_mean_range(&figure->values, mean + 1, pooled, risk);
    /* Half a unit more, for the rounding of each value. */
    return (Interval){fmax(range.low - 1.5, 0), range.high - 0.5};
}
