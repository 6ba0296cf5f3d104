#include "game/verify/verify.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

enum {
    LEAST_GAMES = 200,
    MOST_GAMES = 200000,
    TURN_BUDGET = 200000000, /* about a second's work, for the reference */
    BOARD_TURN_BUDGET = 1000000000,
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

bool claim_splits_a_game(const Claim *claim, Measure measure)
{
    const PrintedFigure printed = claim->figures[measure];
    const Interval percent = printed_meaning(printed);
    const double scale = (double)claim->games / 100;
    return printed.is_percent && claim->runs <= 1 &&
           ceil(percent.low * scale) > percent.high * scale;
}

static Interval range_of(const Reference *reference, const Claim *claim, Measure measure,
                         double risk)
{
    const Tally *tally = &reference->tally;
    if (measure == MEASURE_ROUNDS)
        return reference_mean_range(&reference->rounds, tally_mean_rounds(tally), claim->games,
                                    risk);
    if (measure == MEASURE_TURNS)
        return reference_mean_range(&reference->turns, tally_mean_turns(tally), claim->games, risk);
    const uint64_t seen =
        measure == MEASURE_TIMEOUTS ? tally->timeouts : tally->wins[measure - MEASURE_WINS];
    const Interval counts = reference_count_range(reference, seen, claim->games, risk);
    const double scale = claim->figures[measure].is_percent ? 100 / (double)claim->games : 1;
    return (Interval){counts.low * scale, counts.high * scale};
}

static Interval range_over_boards(const BoardRuns *boards, const Claim *claim, Measure measure,
                                  double risk)
{
    const RunFigure *const figures[] = {&boards->timeouts, &boards->rounds, &boards->turns};
    const Interval range = board_runs_range(
        measure < MEASURE_WINS ? figures[measure] : &boards->wins[measure - MEASURE_WINS],
        MAX(claim->runs, 1), risk);
    if (measure == MEASURE_ROUNDS || measure == MEASURE_TURNS)
        return range;
    const Interval share = {range.low / (double)boards->games,
                            fmin(range.high / (double)boards->games, 1)};
    if (claim->figures[measure].is_percent)
        return (Interval){100 * share.low, 100 * share.high};
    return (Interval){floor(share.low * (double)claim->games),
                      ceil(share.high * (double)claim->games)};
}

static Interval meant_by(const Claim *claim, Measure measure)
{
    const PrintedFigure printed = claim->figures[measure];
    return claim_is_count(claim, measure) ? (Interval){printed.value, printed.value}
                                          : printed_meaning(printed);
}

static bool wins_add_up(const Claim *claim)
{
    const double all = claim_is_count(claim, MEASURE_WINS) ? (double)claim->games : 100;
    Interval total = {0, 0};
    for (Measure measure = MEASURE_WINS; measure < MEASURE_COUNT; measure++) {
        if (claim->figures[measure].given) {
            total.low += meant_by(claim, measure).low;
            total.high += meant_by(claim, measure).high;
        }
    }
    return !claim->figures[MEASURE_WINS].given || (total.low <= all && total.high >= all);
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
    Judgement judgement = {.conflicts = {[CONFLICT_WINS] = !wins_add_up(claim),
                                         [CONFLICT_TIMEOUTS] = !timeouts_fit_mean(settings, claim),
                                         [CONFLICT_TURNS] = !turns_fit_rounds(settings, claim)},
                           .plausible = true};
    for (Conflict conflict = 0; conflict < CONFLICT_COUNT; conflict++)
        judgement.plausible &= !judgement.conflicts[conflict];
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!claim->figures[measure].given)
            continue;
        const Interval meant = meant_by(claim, measure);
        const Interval range = judgement.ranges[measure] =
            settings->random_board.same
                ? range_over_boards(&baseline->boards, claim, measure, RISK / given)
                : range_of(&baseline->games, claim, measure, RISK / given);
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

static bool fits_swapped(const Settings *settings, const Baseline *baseline, const Claim *claim)
{
    const Claim swapped = with_means_swapped(claim);
    return verify_against(settings, baseline, &swapped).plausible;
}

typedef struct {
    Reference *reference;
    Workers workers;
    Progress progress;
    uint64_t done, total;
} ReferenceRun;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    ReferenceRun *run = context;
    reference_add(run->reference, outcomes, span.count);
    run->done += span.count;
    if (run->total > 0)
        progress_report(run->progress, run->done, run->total);
    return true;
}

static bool play_up_to(ReferenceRun *run, const Settings *settings, uint64_t games)
{
    const uint64_t played = run->reference->tally.games;
    return batch_run(settings, (Span){played + 1, games - played}, run->workers, take_outcomes,
                     run);
}

/* Shorter runs than the claim's vary more, so they only make the ranges wider. */
static bool play_boards(BoardRuns *boards, const Settings *settings, const Claim *claim,
                        ReferenceRun *run)
{
    const double affordable =
        (double)BOARD_TURN_BUDGET / BOARD_RUNS / tally_mean_turns(&run->reference->tally);
    const uint64_t games = MIN(claim->games / MAX(claim->runs, 1), MOST_BOARD_GAMES);
    boards->games = CLAMP((uint64_t)affordable, 1, games);
    return board_runs_play(boards, settings, run->workers, run->progress);
}

/* A few games show how many fit in the budget, so the size depends on no clock. */
bool baseline_play(Baseline *baseline, const Settings *settings, const Claim *claim,
                   Workers workers, Progress progress)
{
    ReferenceRun run = {&baseline->games, workers, progress, 0, 0};
    Settings fresh_boards = *settings;
    fresh_boards.random_board.same = false;
    if (!play_up_to(&run, &fresh_boards, LEAST_GAMES))
        return false;
    if (settings->random_board.same)
        return play_boards(&baseline->boards, settings, claim, &run);
    const uint64_t affordable = (uint64_t)(TURN_BUDGET / tally_mean_turns(&run.reference->tally));
    run.total = CLAMP(affordable, LEAST_GAMES, MOST_GAMES);
    return play_up_to(&run, settings, run.total);
}

/* A small batch rules most readings out; only those that survive it get a large one. */
static bool try_reading(ReferenceRun *run, Baseline *baseline, const Settings *settings,
                        Reading reading, Verification *verification)
{
    const Claim *claim = &verification->claim;
    Settings other = *settings;
    other.rules = rules_with(other.rules, reading);
    baseline->games = (Reference){.tally.games = 0};
    const uint64_t stages[] = {verification->reference_games / FIRST_STAGE_DIVISOR,
                               verification->reference_games / SECOND_STAGE_DIVISOR};
    const uint64_t done_after = run->done + stages[1];
    bool *fits = &verification->reading_fits[reading];
    bool *both_fit = &verification->both_fit[reading];
    for (size_t stage = 0; stage < COUNT_OF(stages) && (stage == 0 || *fits || *both_fit);
         stage++) {
        if (!play_up_to(run, &other, stages[stage]))
            return false;
        const bool swapped = !verification->swap_fits && fits_swapped(&other, baseline, claim);
        *fits = verify_against(&other, baseline, claim).plausible ||
                (swapped && claim->mean_unit_unknown);
        *both_fit = !*fits && swapped;
    }
    run->done = done_after;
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
                                                          ? BOARD_RUNS * baseline->boards.games
                                                          : baseline->games.tally.games,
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
        ReferenceRun run = {&baseline->games, workers, progress, played,
                            played + played / SECOND_STAGE_DIVISOR * (READING_COUNT - RULE_COUNT)};
        for (Reading reading = 0; reading < READING_COUNT && finished; reading++)
            if (!rules_have(settings->rules, reading))
                finished = try_reading(&run, baseline, settings, reading, verification);
    }
    free(baseline);
    return finished;
}
