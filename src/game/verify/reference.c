#include "game/verify/reference.h"

#include <math.h>

void reference_add(Reference *reference, const Outcome *outcomes, uint64_t count)
{
    tally_add(&reference->tally, outcomes, count);
    for (uint64_t i = 0; i < count; i++) {
        lengths_add(&reference->rounds, outcomes[i].rounds);
        lengths_add(&reference->turns, outcomes[i].turns);
    }
}

Interval reference_count_range(const Reference *reference, uint64_t seen, uint64_t games,
                               double risk)
{
    const uint64_t played = reference->tally.games;
    return (Interval){(double)stats_least_alike(seen, played, games, risk / 2),
                      (double)(games - stats_least_alike(played - seen, played, games, risk / 2))};
}

/* Lengths times `side`, 1 or -1, so that one piece of code serves both tails. */
typedef struct {
    const Lengths *lengths;
    double side, mean, farthest;
    double surprise; /* minus the logarithm of the risk, for each game */
} Tail;

static double bound_at(const Tail *tail, double log_tilt)
{
    const double tilt = exp(log_tilt);
    double moment = 0;
    for (size_t bin = 0; bin < LENGTH_BINS; bin++)
        if (tail->lengths->counts[bin] > 0)
            moment += stats_share(tail->lengths->counts[bin], tail->lengths->total) *
                      exp(tilt * (tail->side * lengths_of_bin(bin) - tail->farthest));
    return tail->farthest - tail->mean + (log(moment) + tail->surprise) / tilt;
}

/* Chernoff's bound on how far a mean strays to one side. Lengths are too skewed for the normal
 * curve: a few timeouts outweigh all the other games. */
static double largest_deviation(const Lengths *lengths, double side, double surprise)
{
    Tail tail = {lengths, side, 0, -INFINITY, surprise};
    for (size_t bin = 0; bin < LENGTH_BINS; bin++) {
        if (lengths->counts[bin] > 0) {
            const double length = side * lengths_of_bin(bin);
            tail.mean += length * stats_share(lengths->counts[bin], lengths->total);
            tail.farthest = fmax(tail.farthest, length);
        }
    }
    /* Every tilt gives a true bound, and the bound has one minimum: follow its slope there. */
    Interval tilts = {-25, 5};
    while (tilts.high - tilts.low > 0.02) {
        const double middle = (tilts.low + tilts.high) / 2;
        if (bound_at(&tail, middle) < bound_at(&tail, middle + 0.01))
            tilts.high = middle;
        else
            tilts.low = middle;
    }
    return fmax(fmin(bound_at(&tail, tilts.low), tail.farthest - tail.mean), 0);
}

Interval reference_mean_range(const Lengths *lengths, double mean, uint64_t games, double risk)
{
    const double surprise = log(2 / risk);
    const double per_game = surprise * (1 / (double)games + 1 / (double)lengths->total);
    /* For kinds of game too rare to be in the reference, and for the width of a bin. */
    const double slack = mean * surprise / (double)lengths->total +
                         (mean < EXACT_LENGTHS ? 0 : mean / BINS_PER_DOUBLING / (double)games);
    return (Interval){fmax(mean - largest_deviation(lengths, -1, per_game) - slack, 1),
                      mean + largest_deviation(lengths, 1, per_game) + slack};
}

typedef struct {
    BoardRuns *runs;
    const Settings *settings;
    Workers workers;
    Progress progress;
} BoardRunsJob;

static void play_run(const void *context, Span span, void *result)
{
    const BoardRunsJob *job = context;
    Settings settings = *job->settings;
    settings.seed = random_keys(settings.seed, span.first, 1).first;
    *(Tally *)result = (Tally){0};
    batch_tally(&settings, (Span){1, job->runs->games}, (Workers){1, job->workers.stop}, result);
}

static void add_value(RunFigure *figure, double value)
{
    lengths_add(&figure->values, (uint32_t)lround(value) + 1);
    figure->sum += value;
}

static bool add_run(void *context, Span span, const void *result)
{
    const BoardRunsJob *job = context;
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
    BoardRunsJob job = {runs, settings, workers, progress};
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
