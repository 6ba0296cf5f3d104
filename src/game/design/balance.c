/* The search for an even board that differs little from the designer's.
 *
 * Each stage measures the effects on the board in hand, tries a few proposals, and keeps those that
 * its games bear out. At first only the changes that do most for their size are worth making; the
 * worth of evenness then rises until the goal is met, and falls again to let needless changes go.
 * An attempt that gets stuck is followed by another. All effort is counted in games, so a seed
 * gives one board on any machine. */
#include "game/design/design.h"

#include <math.h>
#include <string.h>

#include "game/design/proposal.h"

enum {
    STAGES = 64,
    FIRST_GAMES = 500,  /* tell how long a game is, and so how many the search can afford */
    SAMPLE_DIVISOR = 4, /* a proposal is first tried on this part of the games */
    TRIES_IN_STAGE = 4,
    STAGES_IN_ATTEMPT = 18, /* the fewest with which it is worth starting over */
    BIASED_STAGES = 4,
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
/* Distances: below the first, a sample shows nothing; above the second, half the games show the
 * way; and above the third, a quarter. */
static const double UNSEEN = 0.002;
static const double NEAR = 0.02;
static const double FAR = 0.08;
static const double DOUBT_GROWTH = 4;
/* An attempt is stuck if it is still this far from the goal at this worth. */
static const double STUCK_DISTANCE = 0.014;
static const double STUCK_WORTH = 500;
/* The next attempt starts with this worth and this bias. The bias then fades until it is none. */
static const double SECOND_WORTH = 100;
static const double FIRST_BIAS = 0.1;
static const double BIAS_FADING = 0.7;
static const double NO_BIAS = 0.01;
/* Shares of games that time out, or are too long. */
static const double STALEMATE = 0.9;
static const double OUT_OF_STALEMATE = 0.5;

typedef struct {
    Trials trials;
    uint64_t games;
    Tradeoff tradeoff;
    Candidate start, now, best;
    int stages_in_attempt;
    bool best_is_safe;
    BoardEffects measured;
} Balancer;

static Player players_of(const Balancer *balancer)
{
    return balancer->trials.settings->lineup.count;
}

static double distance_of(const Balancer *balancer, const Candidate *candidate)
{
    return goal_distance(&balancer->tradeoff.goal, rates_of(&candidate->tally),
                         players_of(balancer));
}

static double score_of(const Balancer *balancer, const Candidate *candidate)
{
    const Tradeoff *tradeoff = &balancer->tradeoff;
    const Rates rates = rates_plus(rates_of(&candidate->tally), 1, tradeoff->bias);
    return proposal_cost(&balancer->trials, &candidate->prices) +
           tradeoff->worth * goal_distance(&tradeoff->goal, rates, players_of(balancer));
}

static double timeouts_below_limit(const Balancer *balancer, double errors)
{
    const double limit = balancer->trials.goal.timeouts;
    return fmax(limit - errors * sqrt(limit * (1 - limit) / (double)balancer->games), limit / 2);
}

/* `leeway` widens the test, for a candidate with few games. */
static bool is_safe(const Balancer *balancer, const Candidate *candidate, double leeway)
{
    const Rates rates = rates_of(&candidate->tally);
    return tally_unevenness(&candidate->tally, players_of(balancer)) <= leeway * SAFELY_EVEN &&
           rates.of[RATE_LONG] <= MOST_LONG_GAMES - SAFELY_EVEN / leeway &&
           rates.of[RATE_TIMEOUTS] <= sqrt(timeouts_below_limit(balancer, SAFE_ERRORS / leeway));
}

static bool beats_best(const Balancer *balancer, const Candidate *candidate, bool safe)
{
    if (safe != balancer->best_is_safe)
        return safe;
    const double dearer = proposal_cost(&balancer->trials, &candidate->prices) -
                          proposal_cost(&balancer->trials, &balancer->best.prices);
    const double nearer = distance_of(balancer, &balancer->best) - distance_of(balancer, candidate);
    return dearer < (safe ? 0 : MOST_WORTH * nearer);
}

static bool play(Balancer *balancer, Candidate *candidate, Span games)
{
    return trials_play(&balancer->trials, &candidate->prices, games, &candidate->tally);
}

static Span take_games(Balancer *balancer, uint64_t games)
{
    return trials_take(&balancer->trials, trials_affordable(games, &balancer->now.tally));
}

/* Plays new games, a part at a time, until all are played or the candidate is clearly unsafe. */
static bool judge_afresh(Balancer *balancer, Candidate *candidate)
{
    candidate->tally = (Tally){0};
    for (int part = 1; part <= SAMPLE_DIVISOR; part++) {
        if (!play(balancer, candidate, take_games(balancer, balancer->games / SAMPLE_DIVISOR)))
            return false;
        if (!is_safe(balancer, candidate, sqrt((double)SAMPLE_DIVISOR / part)))
            break;
    }
    return true;
}

/* Keeps the candidate if it is the best yet. One that seems to meet the goal may owe that to luck,
 * so it is judged on new games. */
static bool consider(Balancer *balancer, Candidate *candidate)
{
    const bool promising =
        is_safe(balancer, candidate, 1.25) && beats_best(balancer, candidate, true);
    if (promising && !judge_afresh(balancer, candidate))
        return false;
    const bool safe = promising && is_safe(balancer, candidate, 1);
    if (beats_best(balancer, candidate, safe)) {
        balancer->best = *candidate;
        balancer->best_is_safe = safe;
    }
    return true;
}

static bool try_proposals(Balancer *balancer, Span games)
{
    Tradeoff *tradeoff = &balancer->tradeoff;
    Candidate from = balancer->now;
    bool correcting = false;
    for (int tries = 0; tries < TRIES_IN_STAGE; tries++) {
        Candidate next = {
            .prices = proposal_make(&balancer->trials, &balancer->measured, &from, tradeoff)};
        if (memcmp(&next.prices, &balancer->now.prices, sizeof next.prices) == 0)
            break;
        if (!play(balancer, &next, games) || !consider(balancer, &next))
            return false;
        const bool gain = score_of(balancer, &next) <
                          score_of(balancer, &balancer->now) + tradeoff->worth * UNSEEN;
        if (gain)
            balancer->now = next;
        /* A bold step often misses by something that is cheap to put right, so it gets one try. */
        correcting = !gain && !correcting;
        from = correcting ? next : balancer->now;
        tradeoff->doubt_weight *= gain || correcting ? 1 : DOUBT_GROWTH;
    }
    return true;
}

static bool run_stage(Balancer *balancer)
{
    const double distance = distance_of(balancer, &balancer->now);
    const uint64_t games = balancer->games / (distance > FAR ? 4 : distance > NEAR ? 2 : 1);
    const BoardEffects earlier = balancer->measured;
    if (!effects_measure(&balancer->trials, &balancer->now.prices,
                         trials_affordable(games, &balancer->now.tally), &balancer->measured))
        return false;
    if (balancer->stages_in_attempt++ > 0 && distance <= FAR)
        effects_blend(&balancer->measured, &earlier);
    /* The board in hand was chosen partly for its luck, so it plays the new games too. */
    const Span sample = take_games(balancer, games / SAMPLE_DIVISOR);
    balancer->now.tally = (Tally){0};
    balancer->tradeoff.doubt_weight = 1;
    return play(balancer, &balancer->now, sample) && consider(balancer, &balancer->now) &&
           try_proposals(balancer, sample);
}

/* Begins again from the start. The players that the last attempt left short are taken to
 * be further behind than they are, so that the first changes, which shape the rest, favour them. */
static void start_over(Balancer *balancer)
{
    const Tally *tally = &balancer->now.tally;
    const Player players = players_of(balancer);
    const double times = FIRST_BIAS / fmax(tally_unevenness(tally, players), EVEN_TOLERANCE);
    for (Player player = 0; player < players; player++)
        balancer->tradeoff.bias.of[player] = times * (tally_share(tally, player) - 1.0 / players);
    balancer->tradeoff.worth = SECOND_WORTH;
    balancer->now = balancer->start;
    balancer->stages_in_attempt = 0;
}

/* `distance` is that from which the last stage began. */
static void steer(Balancer *balancer, double distance, int stages_left)
{
    Tradeoff *tradeoff = &balancer->tradeoff;
    const double reached = distance_of(balancer, &balancer->now);
    const bool biased = rates_dot(tradeoff->bias, tradeoff->bias) > NO_BIAS * NO_BIAS;
    if (balancer->best_is_safe && is_safe(balancer, &balancer->now, 1.25))
        tradeoff->worth /= stages_left > CLOSING_STAGES ? WORTH_RELEASE : 1;
    else if (!biased && reached > GOOD_PROGRESS * distance)
        tradeoff->worth = fmin(tradeoff->worth * WORTH_GROWTH, MOST_WORTH);
    if (balancer->stages_in_attempt >= BIASED_STAGES)
        tradeoff->bias = rates_plus(tradeoff->bias, -BIAS_FADING, tradeoff->bias);
    if (!balancer->best_is_safe && tradeoff->worth > STUCK_WORTH && reached > STUCK_DISTANCE &&
        stages_left >= STAGES_IN_ATTEMPT)
        start_over(balancer);
}

static bool drags_on(const Tally *tally, double timeouts, double long_games)
{
    return !goal_timeouts_met(&(Goal){.timeouts = timeouts}, tally) ||
           rates_of(tally).of[RATE_LONG] > long_games;
}

/* The rent raised by that much, or by as much as the goal allows. */
static int32_t raised_rent(const Goal *goal, const Prices *prices, int square, int32_t raise)
{
    const int32_t rent = prices->rent[square];
    double most = goal->max_change > 0 ? rent * (1 + goal->max_change) : MAX_AMOUNT;
    most = fmin(most, rent > prices->price[square] ? MAX_AMOUNT : prices->price[square]);
    const int32_t raised =
        MIN(goal_round(goal, rent + raise, true), goal_round(goal, (int32_t)most, false));
    return raised > rent && raised <= most && !goal_keeps(goal, SQUARES + square) ? raised : rent;
}

/* Where nearly every game drags on, no small change shows a way. The search then starts from
 * higher rents all round, and later takes back what it does not need. */
static bool leave_stalemate(Balancer *balancer)
{
    const Trials *trials = &balancer->trials;
    const Goal *goal = &trials->goal;
    const Candidate *first = &balancer->now;
    if (!drags_on(&first->tally, fmax(STALEMATE, goal->timeouts), STALEMATE))
        return true;
    for (int32_t raise = howmany(trials_money(trials), 8); raise <= MAX_AMOUNT;
         raise += howmany(raise, 2)) {
        Candidate raised = {.prices = first->prices};
        for (int square = 0; square < SQUARES; square++)
            raised.prices.rent[square] = raised_rent(goal, &first->prices, square, raise);
        if (!play(balancer, &raised, take_games(balancer, FIRST_GAMES)))
            return false;
        if (!drags_on(&raised.tally, OUT_OF_STALEMATE, OUT_OF_STALEMATE)) {
            balancer->now = raised;
            break;
        }
    }
    return true;
}

void balance_search(Trials trials, uint64_t games, Progress progress, Prices *best)
{
    *best = trials.settings->board.prices;
    Balancer balancer = {
        trials, games, {trials.goal, .cost_weight = 1, .worth = FIRST_WORTH}, .now.prices = *best};
    balancer.tradeoff.goal.timeouts = timeouts_below_limit(&balancer, AIMED_ERRORS);
    if (trials.goal.kept == (ALL_PRICES | ALL_RENTS) ||
        !play(&balancer, &balancer.now, take_games(&balancer, FIRST_GAMES)) ||
        !play(&balancer, &balancer.now, take_games(&balancer, games / SAMPLE_DIVISOR)))
        return;
    balancer.best = balancer.now;
    bool going = leave_stalemate(&balancer);
    balancer.start = balancer.now;
    for (int stage = 1; going && stage <= STAGES; stage++) {
        const double distance = distance_of(&balancer, &balancer.now);
        const bool was_safe = balancer.best_is_safe;
        going = run_stage(&balancer);
        /* Refining gains little after a few stages, so those that were not needed are skipped. */
        if (balancer.best_is_safe && !was_safe)
            stage = MAX(stage, STAGES - REFINING_STAGES);
        steer(&balancer, distance, STAGES - stage);
        *best = balancer.best.prices;
        if (going)
            progress_report(progress, (uint64_t)stage, STAGES);
    }
}
