#include "game/verify/verify.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "game/verify/mean_range.h"

enum {
    LEAST_GAMES = 200,
    MOST_GAMES = 200000,
    TURN_BUDGET = 200000000, /* about a second's work, for the reference */
    BOARD_TURN_BUDGET = 1000000000,
    BOARD_RUNS = 2500, /* a further run is beyond them all, on a given side, once in 2501 times */
    MOST_BOARD_GAMES = 1000,
    FIRST_STAGE_DIVISOR = 25,
    SECOND_STAGE_DIVISOR = 3,
};

/* Shared among the given figures. It leaves room under the 1 in 100 that is promised. */
static const double RISK = 0.008;

int claim_given(const Claim *claim, Measure first)
{
    int given = 0;
    for (Measure measure = first; measure < MEASURE_COUNT; measure++)
        given += claim->figures[measure].given;
    return given;
}

bool claim_is_count(const Claim *claim, Measure measure)
{
    return (measure == MEASURE_TIMEOUTS || measure >= MEASURE_WINS) &&
           !claim->figures[measure].is_percent;
}

Interval printed_meaning(PrintedFigure printed)
{
    const double unit = pow(10, -printed.decimals);
    const double noise = 1e-6 * printed.value; /* single precision prints more digits than it has */
    return (Interval){printed.value - unit / 2 - noise, printed.value + unit * (1 - 1e-9) + noise};
}

double printed_count(PrintedFigure printed)
{
    return printed.maybe_thousands ? round(1000 * printed.value) : printed.value;
}

double wins_sum(const PrintedFigure *wins, Player players)
{
    double sum = 0;
    for (Player player = 0; player < players; player++)
        sum += wins[player].value;
    return sum;
}

bool wins_add_up_to(const PrintedFigure *wins, Player players, double total)
{
    Interval sum = {0, 0};
    for (Player player = 0; player < players; player++) {
        sum.low += printed_meaning(wins[player]).low;
        sum.high += printed_meaning(wins[player]).high;
    }
    return sum.low <= total && total <= sum.high;
}

bool claim_splits_a_game(const Claim *claim, Measure measure)
{
    const PrintedFigure printed = claim->figures[measure];
    const Interval percent = printed_meaning(printed);
    const double scale = (double)claim->games / 100;
    return printed.is_percent && claim->runs <= 1 &&
           ceil(percent.low * scale) > percent.high * scale;
}

static bool is_mean(Measure measure)
{
    return measure == MEASURE_ROUNDS || measure == MEASURE_TURNS;
}

/* A mean, or a count of games. */
static double tally_figure(const Tally *tally, Measure measure)
{
    if (is_mean(measure))
        return measure == MEASURE_ROUNDS ? tally_mean_rounds(tally) : tally_mean_turns(tally);
    return (double)(measure == MEASURE_TIMEOUTS ? tally->timeouts
                                                : tally->wins[measure - MEASURE_WINS]);
}

/* Each of these two gives the range that a correct program leaves with a chance of `risk`. */
static Interval range_of(const Baseline *baseline, const Claim *claim, Measure measure, double risk)
{
    const double figure = tally_figure(&baseline->tally, measure);
    const uint64_t games = claim->games;
    if (is_mean(measure))
        return mean_range(measure == MEASURE_ROUNDS ? &baseline->rounds : &baseline->turns, figure,
                          games, risk);
    const uint64_t seen = (uint64_t)figure;
    const uint64_t played = baseline->tally.games;
    const uint64_t least = stats_least_alike(seen, played, games, risk / 2);
    const uint64_t most = games - stats_least_alike(played - seen, played, games, risk / 2);
    const double scale = claim->figures[measure].is_percent ? 100 / (double)games : 1;
    return (Interval){(double)least * scale, (double)most * scale};
}

static Interval range_over_boards(const Baseline *baseline, const Claim *claim, Measure measure,
                                  double risk)
{
    const double mean = baseline->run_sums[measure] / BOARD_RUNS;
    const Interval raised =
        mean_range(&baseline->run_figures[measure], mean + 1, MAX(claim->runs, 1), risk);
    /* Half a unit wider, for the rounding of each figure. */
    const Interval range = {fmax(raised.low - 1.5, 0), raised.high - 0.5};
    if (is_mean(measure))
        return range;
    const Interval share = {range.low / (double)baseline->run_games,
                            fmin(range.high / (double)baseline->run_games, 1)};
    if (claim->figures[measure].is_percent)
        return (Interval){100 * share.low, 100 * share.high};
    return (Interval){floor(share.low * (double)claim->games),
                      ceil(share.high * (double)claim->games)};
}

static bool wins_add_up(const Settings *settings, const Claim *claim)
{
    const PrintedFigure *wins = claim->figures + MEASURE_WINS;
    if (wins->is_percent)
        return wins_add_up_to(wins, settings->lineup.count, 100);
    return !wins->given || wins_sum(wins, settings->lineup.count) == (double)claim->games;
}

static bool timeouts_fit_mean(const Settings *settings, const Claim *claim)
{
    const PrintedFigure timeouts = claim->figures[MEASURE_TIMEOUTS];
    const PrintedFigure mean =
        claim->figures[rules_have(settings->rules, LIMIT_TURNS) ? MEASURE_TURNS : MEASURE_ROUNDS];
    const double share = timeouts.is_percent ? printed_meaning(timeouts).low / 100
                                             : timeouts.value / (double)claim->games;
    return !mean.given || printed_meaning(mean).high >= share * settings->limit;
}

/* A round has two turns or more, but for the last, and one for each player at most. */
static bool turns_fit_rounds(const Settings *settings, const Claim *claim)
{
    const Interval rounds = printed_meaning(claim->figures[MEASURE_ROUNDS]);
    const Interval turns = printed_meaning(claim->figures[MEASURE_TURNS]);
    return !claim->figures[MEASURE_ROUNDS].given || !claim->figures[MEASURE_TURNS].given ||
           (turns.high >= 2 * rounds.low - 1 && turns.low <= settings->lineup.count * rounds.high);
}

Judgement verify_against(const Settings *settings, const Baseline *baseline, const Claim *claim)
{
    const int given = claim_given(claim, 0);
    Judgement judgement = {.conflicts = {[CONFLICT_WINS] = !wins_add_up(settings, claim),
                                         [CONFLICT_TIMEOUTS] = !timeouts_fit_mean(settings, claim),
                                         [CONFLICT_TURNS] = !turns_fit_rounds(settings, claim)},
                           .plausible = true};
    for (Conflict conflict = 0; conflict < CONFLICT_COUNT; conflict++)
        judgement.plausible &= !judgement.conflicts[conflict];
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const PrintedFigure printed = claim->figures[measure];
        if (!printed.given)
            continue;
        const Interval meant = claim_is_count(claim, measure)
                                   ? (Interval){printed.value, printed.value}
                                   : printed_meaning(printed);
        const Interval range = judgement.ranges[measure] =
            settings->random_board.same ? range_over_boards(baseline, claim, measure, RISK / given)
                                        : range_of(baseline, claim, measure, RISK / given);
        judgement.within[measure] = meant.high >= range.low && meant.low <= range.high;
        judgement.plausible &= judgement.within[measure];
    }
    return judgement;
}

static Claim with_means_swapped(const Claim *claim)
{
    Claim swapped = *claim;
    swapped.figures[MEASURE_ROUNDS] = claim->figures[MEASURE_TURNS];
    swapped.figures[MEASURE_TURNS] = claim->figures[MEASURE_ROUNDS];
    return swapped;
}

void baseline_add(Baseline *baseline, const Outcome *outcomes, uint64_t count)
{
    tally_add(&baseline->tally, outcomes, count);
    for (uint64_t i = 0; i < count; i++) {
        lengths_add(&baseline->rounds, outcomes[i].rounds);
        lengths_add(&baseline->turns, outcomes[i].turns);
    }
}

/* A baseline that is being played. */
typedef struct {
    Baseline *baseline;
    const Settings *settings;
    Workers workers;
    Progress progress;
    uint64_t done, total; /* games */
} BaselineJob;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    BaselineJob *job = context;
    baseline_add(job->baseline, outcomes, span.count);
    job->done += span.count;
    if (job->total > 0)
        progress_report(job->progress, job->done, job->total);
    return true;
}

static bool play_up_to(BaselineJob *job, const Settings *settings, uint64_t games)
{
    const uint64_t played = job->baseline->tally.games;
    return batch_run(settings, (Span){played + 1, games - played}, job->workers, take_outcomes,
                     job);
}

static void play_run(const void *context, Span span, void *result)
{
    const BaselineJob *job = context;
    Settings settings = *job->settings;
    settings.seed = random_keys(settings.seed, span.first, 1).first;
    *(Tally *)result = (Tally){0};
    batch_tally(&settings, (Span){1, job->baseline->run_games}, (Workers){1, job->workers.stop},
                result);
}

static bool add_run(void *context, Span span, const void *result)
{
    const BaselineJob *job = context;
    const Tally *tally = result;
    if (tally->games < job->baseline->run_games)
        return false;
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const double figure = tally_figure(tally, measure);
        lengths_add(&job->baseline->run_figures[measure], (uint32_t)lround(figure) + 1);
        job->baseline->run_sums[measure] += figure;
    }
    progress_report(job->progress, span.first * tally->games, BOARD_RUNS * tally->games);
    return true;
}

/* A few games show how many fit in the budget, so the size depends on no clock. */
bool baseline_play(Baseline *baseline, const Settings *settings, const Claim *claim,
                   Workers workers, Progress progress)
{
    BaselineJob job = {baseline, settings, workers, .progress = progress};
    Settings fresh_boards = *settings;
    fresh_boards.random_board.same = false;
    if (!play_up_to(&job, &fresh_boards, LEAST_GAMES))
        return false;
    const double turns = tally_mean_turns(&baseline->tally);
    if (!settings->random_board.same) {
        job.total = CLAMP((uint64_t)(TURN_BUDGET / turns), LEAST_GAMES, MOST_GAMES);
        return play_up_to(&job, settings, job.total);
    }
    /* Shorter runs than the claim's vary more, so they only make the ranges wider. */
    const uint64_t affordable = (uint64_t)((double)BOARD_TURN_BUDGET / BOARD_RUNS / turns);
    const uint64_t games = MIN(claim->games / MAX(claim->runs, 1), MOST_BOARD_GAMES);
    baseline->run_games = CLAMP(affordable, 1, games);
    return parallel_run(&(ParallelJob){{1, BOARD_RUNS}, 1, sizeof(Tally), &job, play_run, add_run},
                        workers);
}

/* A small batch rules most readings out; only those that survive it get a large one. */
static bool try_reading(BaselineJob *job, Reading reading, Verification *verification)
{
    const Claim *claim = &verification->claim;
    const Claim swapped_claim = with_means_swapped(claim);
    Baseline *baseline = memset(job->baseline, 0, sizeof *baseline);
    Settings other = *job->settings;
    other.rules = rules_with(other.rules, reading);
    const uint64_t stages[] = {verification->reference_games / FIRST_STAGE_DIVISOR,
                               verification->reference_games / SECOND_STAGE_DIVISOR};
    const uint64_t done_after = job->done + stages[1];
    bool *fits = &verification->reading_fits[reading];
    bool *both_fit = &verification->both_fit[reading];
    for (size_t stage = 0; stage < COUNT_OF(stages) && (stage == 0 || *fits || *both_fit);
         stage++) {
        if (!play_up_to(job, &other, stages[stage]))
            return false;
        const bool swapped =
            !verification->swap_fits && verify_against(&other, baseline, &swapped_claim).plausible;
        *fits = verify_against(&other, baseline, claim).plausible ||
                (swapped && claim->mean_unit_unknown);
        *both_fit = !*fits && swapped;
    }
    job->done = done_after;
    return true;
}

/* How many times too high or too low the claim's one mean is; 1 if it fits. */
static double mean_misfit(const Claim *claim, const Judgement *judgement)
{
    const Measure measure = claim->figures[MEASURE_ROUNDS].given ? MEASURE_ROUNDS : MEASURE_TURNS;
    const double value = fmax(claim->figures[measure].value, 1);
    const Interval range = judgement->ranges[measure];
    return judgement->within[measure] ? 1 : fmax(value / range.high, range.low / value);
}

static void judge(const Settings *settings, const Baseline *baseline, const Claim *claim,
                  Verification *verification)
{
    const Claim swapped = with_means_swapped(claim);
    const Judgement straight = verify_against(settings, baseline, claim);
    const Judgement other = verify_against(settings, baseline, &swapped);
    const bool swaps =
        claim->mean_unit_unknown && !straight.plausible &&
        (other.plausible || mean_misfit(&swapped, &other) < mean_misfit(claim, &straight));
    *verification = (Verification){.reference_games = settings->random_board.same
                                                          ? BOARD_RUNS * baseline->run_games
                                                          : baseline->tally.games,
                                   .claim = swaps ? swapped : *claim,
                                   .judgement = swaps ? other : straight,
                                   .swap_fits = !swaps && !straight.plausible && other.plausible};
}

bool verify_run(const Settings *settings, const Claim *claim, Workers workers, Progress progress,
                Verification *verification)
{
    Baseline *baseline = memory_new(1, sizeof *baseline);
    bool finished = baseline_play(baseline, settings, claim, workers, progress);
    if (finished)
        judge(settings, baseline, claim, verification);
    if (finished && !verification->judgement.plausible && !settings->random_board.same) {
        const uint64_t played = verification->reference_games;
        const uint64_t more = played / SECOND_STAGE_DIVISOR * (READING_COUNT - RULE_COUNT);
        BaselineJob job = {baseline, settings, workers, progress, played, played + more};
        for (Reading reading = 0; reading < READING_COUNT && finished; reading++)
            if (!rules_have(settings->rules, reading))
                finished = try_reading(&job, reading, verification);
    }
    free(baseline);
    return finished;
}
