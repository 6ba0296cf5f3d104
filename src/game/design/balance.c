#include "game/design/balance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    FIRST_GAMES = 500, /* tell how long a game is, and so how many the search can afford */
    GLANCES_IN_CHECK = 4,
    TRIES_IN_STAGE = 4,
    STAGES_IN_ATTEMPT = 18, /* the fewest with which it is worth starting over */
    LEANING_STAGES = 4,
    REFINING_STAGES = 16, /* once the goal is met */
    CLOSING_STAGES = 4,   /* in which the worth only rises */
};

/* A board must be this even in the search's games, to stay within the tolerance in others. */
static const double SAFELY_EVEN = 0.55 * EVEN_TOLERANCE;
/* Standard errors between the timeouts' limit and what is accepted, and what is aimed at. */
static const double SAFE_ERRORS = 4;
static const double AIMED_ERRORS = 7;

static const double FIRST_WORTH = 15;
static const double MOST_WORTH = 3000;
static const double WORTH_GROWTH = 1.5;
static const double WORTH_RELEASE = 2.5;
/* The worth stays as it is after a stage that leaves less than this part of the distance. */
static const double GOOD_PROGRESS = 0.75;
/* Distances: below the first, a glance cannot see; above the second, half the games are enough. */
static const double UNSEEN = 0.002;
static const double FAR = 0.08;
static const double MORE_CAUTION = 4;
/* An attempt is stuck if it is still this far from the goal at this worth. */
static const double STUCK_DISTANCE = 0.014;
static const double STUCK_WORTH = 500;
/* The next attempt starts with this worth and this lean. The lean then fades until it is none. */
static const double SECOND_WORTH = 100;
static const double FIRST_LEAN = 0.1;
static const double LEAN_FADING = 0.7;
static const double NO_LEAN = 0.01;
/* Shares of timeouts. */
static const double STALEMATE = 0.9;
static const double OUT_OF_STALEMATE = 0.5;

typedef struct {
    Trials trials;
    uint64_t games;
    Tradeoff tradeoff;
    Candidate start, now, best;
    int stages_in_attempt;
    bool best_is_safe;
    BoardEffects measured, earlier;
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

static double score_of(const Search *search, const Candidate *candidate)
{
    const Tradeoff *tradeoff = &search->tradeoff;
    const Rates rates = rates_plus(rates_of(&candidate->tally), 1, &tradeoff->lean);
    return proposal_cost(&search->trials, &candidate->prices) +
           tradeoff->worth * goal_distance(&tradeoff->goal, &rates, players_of(search));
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
    const double dearer = proposal_cost(&search->trials, &candidate->prices) -
                          proposal_cost(&search->trials, &search->best.prices);
    const double nearer = distance_of(search, &search->best) - distance_of(search, candidate);
    return dearer < (safe ? 0 : MOST_WORTH * nearer);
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
 * so it is judged on new games. */
static bool consider(Search *search, Candidate *candidate)
{
    const bool promising = is_safe(search, candidate, 1.25) && beats_best(search, candidate, true);
    if (promising) {
        const Span games = take_games(search, search->games);
        candidate->tally = (Tally){0};
        if (!play(search, candidate, games))
            return false;
    }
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
    Candidate from = search->now;
    bool correcting = false;
    for (int tries = 0; tries < TRIES_IN_STAGE; tries++) {
        Candidate next = {.prices =
                              proposal_make(&search->trials, &search->measured, &from, tradeoff)};
        if (memcmp(&next.prices, &search->now.prices, sizeof next.prices) == 0)
            break;
        if (!play(search, &next, games) || !consider(search, &next))
            return false;
        const bool gain =
            score_of(search, &next) < score_of(search, &search->now) + tradeoff->worth * UNSEEN;
        if (gain)
            search->now = next;
        /* A bold step often misses by something that is cheap to put right, so it gets one try. */
        correcting = !gain && !correcting;
        from = correcting ? next : search->now;
        tradeoff->caution *= gain || correcting ? 1 : MORE_CAUTION;
    }
    return true;
}

static bool run_stage(Search *search)
{
    const double distance = distance_of(search, &search->now);
    const uint64_t games = distance > FAR ? search->games / 2 : search->games;
    search->earlier = search->measured;
    if (!effects_measure(&search->trials, &search->now.prices,
                         trials_affordable(games, &search->now.tally), &search->measured))
        return false;
    if (search->stages_in_attempt++ > 0 && distance <= FAR)
        effects_blend(&search->measured, &search->earlier);
    /* The board in hand was chosen partly for its luck, so it plays the new games too. */
    const Span glance = take_games(search, games / GLANCES_IN_CHECK);
    search->now.tally = (Tally){0};
    search->tradeoff.caution = 1;
    return play(search, &search->now, glance) && consider(search, &search->now) &&
           try_proposals(search, glance);
}

/* Begins again from the start. The players that the last attempt left short are taken to
 * be further behind than they are, so that the first changes, which shape the rest, favour them. */
static void start_over(Search *search)
{
    const Rates rates = rates_of(&search->now.tally);
    const Player players = players_of(search);
    const double times = FIRST_LEAN / fmax(rates_unevenness(&rates, players), EVEN_TOLERANCE);
    for (Player player = 0; player < players; player++)
        search->tradeoff.lean.of[player] = times * (rates.of[player] - 1.0 / players);
    search->tradeoff.worth = SECOND_WORTH;
    search->now = search->start;
    search->stages_in_attempt = 0;
}

/* `distance` is that from which the last stage began. */
static void steer(Search *search, double distance, int stages_left)
{
    Tradeoff *tradeoff = &search->tradeoff;
    const double reached = distance_of(search, &search->now);
    const bool leaning = rates_dot(&tradeoff->lean, &tradeoff->lean) > NO_LEAN * NO_LEAN;
    if (search->best_is_safe && is_safe(search, &search->now, 1.25))
        tradeoff->worth /= stages_left > CLOSING_STAGES ? WORTH_RELEASE : 1;
    else if (!leaning && reached > GOOD_PROGRESS * distance)
        tradeoff->worth = fmin(tradeoff->worth * WORTH_GROWTH, MOST_WORTH);
    if (search->stages_in_attempt >= LEANING_STAGES)
        tradeoff->lean = rates_plus(tradeoff->lean, -LEAN_FADING, &tradeoff->lean);
    if (!search->best_is_safe && tradeoff->worth > STUCK_WORTH && reached > STUCK_DISTANCE &&
        stages_left >= STAGES_IN_ATTEMPT)
        start_over(search);
}

/* Where nearly every game times out, no small change shows a way. The search then starts from
 * higher rents all round, and later takes back what it does not need. */
static bool leave_stalemate(Search *search)
{
    const Trials *trials = &search->trials;
    const Goal *goal = &trials->goal;
    const Candidate *first = &search->now;
    if (goal_timeouts_met(&(Goal){.timeouts = fmax(STALEMATE, goal->timeouts)}, &first->tally))
        return true;
    for (int32_t raise = howmany(trials_money(trials), 8); raise <= MAX_AMOUNT;
         raise += howmany(raise, 2)) {
        Candidate raised = {.prices = first->prices};
        for (int amount = SQUARES; amount < AMOUNTS; amount++)
            if (!goal_keeps(goal, amount))
                amount_set(&raised.prices, amount,
                           goal_round(goal, amount_get(&first->prices, amount) + raise, true));
        if (!play(search, &raised, take_games(search, FIRST_GAMES)))
            return false;
        if (goal_timeouts_met(&(Goal){.timeouts = OUT_OF_STALEMATE}, &raised.tally)) {
            search->now = raised;
            break;
        }
    }
    return true;
}

void balance_search(const Settings *settings, const Goal *goal, uint64_t games, Workers workers,
                    Progress progress, Prices *best)
{
    Search *search = memory_new(1, sizeof *search);
    search->trials = (Trials){settings, *goal, workers, 0};
    search->games = games;
    search->tradeoff = (Tradeoff){.goal = *goal, .worth = FIRST_WORTH};
    search->tradeoff.goal.timeouts = timeouts_below_limit(search, AIMED_ERRORS);
    search->now.prices = settings->board.prices;
    bool going = goal->kept != (ALL_PRICES | ALL_RENTS) &&
                 play(search, &search->now, take_games(search, FIRST_GAMES)) &&
                 play(search, &search->now, take_games(search, games / GLANCES_IN_CHECK));
    search->best = search->now;
    going = going && leave_stalemate(search);
    search->start = search->now;
    for (int stage = 1; going && stage <= BALANCE_STAGES; stage++) {
        const double distance = distance_of(search, &search->now);
        const bool was_safe = search->best_is_safe;
        going = run_stage(search);
        /* Refining gains little after a few stages, so those that were not needed are skipped. */
        if (search->best_is_safe && !was_safe)
            stage = MAX(stage, BALANCE_STAGES - REFINING_STAGES);
        steer(search, distance, BALANCE_STAGES - stage);
        *best = search->best.prices;
        if (going)
            progress_report(progress, (uint64_t)stage, BALANCE_STAGES);
    }
    *best = search->best.prices;
    free(search);
}
