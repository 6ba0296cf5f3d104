#include "cake/study/tally.h"

#include <math.h>

#include "base/macros.h"
#include "base/top_list.h"

static bool has_lower_share(const void *run, const void *other, const void *context)
{
    const CakeKind kind = *(const CakeKind *)context;
    return cake_share(&((const CakeOutcome *)run)->census, kind) <
           cake_share(&((const CakeOutcome *)other)->census, kind);
}

static void rank_among_worst(CakeShares *shares, CakeKind kind, const CakeOutcome *outcome)
{
    const TopList worst = {shares->worst, CAKE_WORST_RUNS, sizeof *outcome, has_lower_share, &kind};
    shares->worst_count = (uint32_t)top_list_offer(&worst, shares->worst_count, outcome);
}

/* Welford's update, which stays accurate when the shares barely differ. */
static void add_share(CakeShares *shares, double share, uint32_t living_runs)
{
    const double deviation = share - shares->mean;
    const double step = deviation / living_runs;
    shares->mean += step;
    shares->cubed_deviations +=
        deviation * step * step * (living_runs - 1.0) * (living_runs - 2.0) -
        3 * step * shares->squared_deviations;
    shares->squared_deviations += deviation * (share - shares->mean);
    shares->histogram[MIN((int)(share * CAKE_SHARE_BINS), CAKE_SHARE_BINS - 1)]++;
}

void cake_tally_add(CakeTally *tally, const CakeOutcome *outcome)
{
    const CakeCensus *census = &outcome->census;
    tally->runs++;
    tally->latest = *outcome;
    tally->population += cake_population(census);
    if (cake_population(census) == 0) {
        tally->extinct++;
        return;
    }
    const CakeKind leader = cake_leader(census->alive);
    if (leader == CAKE_KINDS)
        tally->tied++;
    else
        tally->leads[leader]++;
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        add_share(&tally->shares[kind], cake_share(census, kind), tally->runs - tally->extinct);
        rank_among_worst(&tally->shares[kind], kind, outcome);
    }
}

double cake_tally_mean_population(const CakeTally *tally)
{
    return stats_share(tally->population, tally->runs);
}

double cake_tally_mean_share(const CakeTally *tally, CakeKind kind)
{
    return tally->extinct < tally->runs ? tally->shares[kind].mean : NAN;
}

bool cake_tally_interval(const CakeTally *tally, CakeKind kind, Interval *interval)
{
    const uint32_t living = tally->runs - tally->extinct;
    if (living < 2)
        return false;
    const CakeShares *shares = &tally->shares[kind];
    const double margin = stats_mean_margin(shares->squared_deviations / (living - 1), living);
    *interval = (Interval){fmax(shares->mean - margin, 0), fmin(shares->mean + margin, 1)};
    return true;
}

/* Student's interval fails for a lopsided spread, such as that of a rare kind, which has nothing
 * in most runs. Cochran's rule asks for 25 runs times the square of the skewness. A small sample
 * tends to miss the rare large shares and look less skewed, so this asks for twice that, and for a
 * hundred runs at least. */
bool cake_tally_is_rough(const CakeTally *tally, CakeKind kind)
{
    const CakeShares *shares = &tally->shares[kind];
    const double runs = tally->runs - tally->extinct;
    const double squares = shares->squared_deviations, cubes = shares->cubed_deviations;
    return runs >= 2 && (runs < 100 || 50 * cubes * cubes > squares * squares * squares);
}

CakeKind cake_tally_usual_leader(const CakeTally *tally)
{
    const CakeKind leader = cake_leader(tally->leads);
    return leader != CAKE_KINDS && tally->leads[leader] > tally->extinct ? leader : CAKE_KINDS;
}

bool cake_tally_partial(const CakeTally *tally, const CakePlan *plan)
{
    return tally->runs < plan->runs || !tally->latest.finished;
}
