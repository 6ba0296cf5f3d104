#include "game/study/design/balance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    FIRST_GAMES = 500, /* tell how long a game is, and so how many the search can afford */
    GLANCES_IN_CHECK = 4,
    TRIES_IN_STAGE = 3,
    CLOSING_STAGES = 5, /* in which the worth only rises */
};

/* A board must be this even in the search's games, to stay within the tolerance in others. */
static const double SAFELY_EVEN = 0.6 * EVEN_TOLERANCE;
/* Standard errors between the timeouts' limit and what is accepted, and what is aimed at. */
static const double SAFE_ERRORS = 4;
static const double AIMED_ERRORS = 7;

static const double FIRST_WORTH = 15;
static const double MOST_WORTH = 3000;
static const double WORTH_GROWTH = 1.45;
static const double WORTH_RELEASE = 2.5;
/* The worth stays as it is after a stage that leaves less than this part of the distance. */
static const double GOOD_PROGRESS = 0.75;
/* Distances: below the first, a glance cannot see; above the second, half the games are enough. */
static const double UNSEEN = 0.002;
static const double FAR = 0.08;

typedef struct {
    Trials trials;
    uint64_t games;
    Tradeoff tradeoff;
    Candidate now, best;
    bool best_is_safe;
    Survey survey, earlier;
} Search;

static Player players_of(const Search *search)
{
    return search->trials.settings->lineup.count;
}

static double distance_of(const Search *search, const Candidate *candidate)
{
    const Rates rates = rates_of(&candidate->tally);
    return goal_distance(&search->tradeoff.goal, &rates, players_of(search));
}

static double score_of(const Search *search, const Candidate *candidate, double worth)
{
    return proposal_cost(&search->trials, &candidate->prices) +
           worth * distance_of(search, candidate);
}

static double timeouts_below_limit(const Search *search, double errors)
{
    const double limit = search->trials.goal.timeouts;
    return fmax(limit - errors * sqrt(limit * (1 - limit) / (double)search->games), limit / 2);
}

/* `leeway` widens the test, for a candidate with few games. */
static bool is_safe(const Search *search, const Candidate *candidate, double leeway)
{
    const Rates rates = rates_of(&candidate->tally);
    return rates_unevenness(&rates, players_of(search)) <= leeway * SAFELY_EVEN &&
           rates.of[RATE_TIMEOUTS] <= sqrt(timeouts_below_limit(search, SAFE_ERRORS / leeway));
}

static bool beats_best(const Search *search, const Candidate *candidate, bool safe)
{
    if (safe != search->best_is_safe)
        return safe;
    const double worth = safe ? 0 : MOST_WORTH;
    return score_of(search, candidate, worth) < score_of(search, &search->best, worth);
}

static bool play(Search *search, Candidate *candidate, Span games)
{
    const Trials *trials = &search->trials;
    return trials_play(trials->settings, &candidate->prices, games, trials->workers,
                       &candidate->tally);
}

static Span take_games(Search *search, uint64_t games)
{
    return trials_take(&search->trials, trials_affordable(games, &search->now.tally));
}

/* Keeps the candidate if it is the best yet. One that seems to meet the goal may owe that to luck,
 * so it plays more games first. */
static bool consider(Search *search, Candidate *candidate)
{
    const bool promising = is_safe(search, candidate, 1.25) && beats_best(search, candidate, true);
    if (promising && !play(search, candidate, take_games(search, search->games)))
        return false;
    const bool safe = promising && is_safe(search, candidate, 1);
    if (beats_best(search, candidate, safe)) {
        search->best = *candidate;
        search->best_is_safe = safe;
    }
    return true;
}

static bool try_proposals(Search *search, Span games)
{
    Tradeoff *tradeoff = &search->tradeoff;
    for (int tries = 0; tries < TRIES_IN_STAGE; tries++) {
        Candidate next = {
            .prices = proposal_make(&search->trials, &search->survey, &search->now, tradeoff)};
        if (memcmp(&next.prices, &search->now.prices, sizeof next.prices) == 0)
            break;
        if (!play(search, &next, games) || !consider(search, &next))
            return false;
        const double worth = tradeoff->worth;
        const bool gain =
            score_of(search, &next, worth) < score_of(search, &search->now, worth) + worth * UNSEEN;
        tradeoff->caution = gain ? fmax(tradeoff->caution / 2, 1) : 4 * tradeoff->caution;
        if (gain)
            search->now = next;
    }
    return true;
}

static bool run_stage(Search *search, int stage)
{
    const double distance = distance_of(search, &search->now);
    const uint64_t games = distance > FAR ? search->games / 2 : search->games;
    search->earlier = search->survey;
    if (!survey_run(&search->trials, &search->now.prices,
                    trials_affordable(games, &search->now.tally), &search->survey))
        return false;
    if (stage > 0 && distance <= FAR)
        survey_blend(&search->survey, &search->earlier);
    /* The board in hand was chosen partly for its luck, so it plays the new games too. */
    const Span glance = take_games(search, games / GLANCES_IN_CHECK);
    search->now.tally = (Tally){0};
    search->tradeoff.caution = 1;
    if (!play(search, &search->now, glance) || !consider(search, &search->now) ||
        !try_proposals(search, glance))
        return false;
    double *worth = &search->tradeoff.worth;
    if (is_safe(search, &search->now, 1.25) && search->best_is_safe)
        *worth /= stage < BALANCE_STAGES - CLOSING_STAGES ? WORTH_RELEASE : 1;
    else if (distance_of(search, &search->now) > GOOD_PROGRESS * distance)
        *worth = fmin(*worth * WORTH_GROWTH, MOST_WORTH);
    return true;
}

Prices balance_search(const Settings *settings, const Goal *goal, uint64_t games, Workers workers,
                      BalanceListener listener)
{
    Search *search = memory_new(1, sizeof *search);
    search->trials = (Trials){settings, *goal, workers, 0};
    search->games = games;
    search->tradeoff = (Tradeoff){*goal, FIRST_WORTH, 1};
    search->tradeoff.goal.timeouts = timeouts_below_limit(search, AIMED_ERRORS);
    search->now.prices = settings->board.prices;
    bool going = goal->kept != (ALL_PRICES | ALL_RENTS) &&
                 play(search, &search->now, take_games(search, FIRST_GAMES)) &&
                 play(search, &search->now, take_games(search, games / GLANCES_IN_CHECK));
    search->best = search->now;
    for (int stage = 0; going && stage < BALANCE_STAGES; stage++) {
        going = run_stage(search, stage);
        if (going && listener.tell)
            listener.tell(listener.context, stage + 1, &search->best.prices);
    }
    const Prices best = search->best.prices;
    free(search);
    return best;
}
