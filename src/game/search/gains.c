#include "game/search/gains.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/top_list.h"
#include "game/model/next_offer.h"

enum {
    ALL_LEVELS = (1 << LEVELS) - 1,
    /* A game has one copy for each level of each square at most, and its own ending. */
    MOST_OF_A_GAME = SQUARES * LEVELS + 1,
    PLAYED_TOGETHER = 256,
    ROOM = PLAYED_TOGETHER + MOST_OF_A_GAME,
    OWN_ENDING = SQUARES, /* as a Copy's square */
};

static const double ERRORS_TO_DROP = 3; /* standard errors */

/* What a copy of a game stands for: these levels of this square. */
typedef struct {
    uint8_t square;
    uint16_t levels;
} Copy;

typedef struct {
    GainsJob job;
    uint32_t tried[SQUARES]; /* a set of levels */
    Span games;
    Gains *total;
} Measurement;

/* Games and their copies that wait to be finished. Each game comes after its own copies. */
typedef struct {
    const Measurement *of;
    size_t count;
    Match matches[ROOM];
    Copy copies[ROOM];
} GainsQueue;

static Match *enqueue(GainsQueue *queue, const Match *match, int square, uint32_t levels)
{
    queue->copies[queue->count] = (Copy){(uint8_t)square, (uint16_t)levels};
    queue->matches[queue->count] = *match;
    return &queue->matches[queue->count++];
}

static uint32_t lowest_levels(int count)
{
    return (1U << count) - 1;
}

/* A game that is being played turn by turn, to find one player's offers. */
typedef struct {
    Match match;
    Seat seat;
    uint32_t last_round;
} Walk;

static bool reach_offer(Walk *walk, uint32_t squares, Offer *offer)
{
    const Match *match = &walk->match;
    return match_reach_offer(&walk->match,
                             (OfferWatch){1U << walk->seat, squares, walk->last_round}, offer) &&
           match->round + (match->waiting == 0) <= walk->last_round;
}

static int levels_buying(const GainsQueue *queue, const Walk *walk, Offer offer)
{
    return levels_met(queue->of->job.levels, offer.funds - walk->match.prices.price[offer.square]);
}

/* The walk passes. Of the levels that would buy, those from `*bought` on have not bought before,
 * and get a copy that does. */
static void pass(GainsQueue *queue, Walk *walk, Offer offer, int *bought)
{
    const int buying = levels_buying(queue, walk, offer);
    const uint32_t levels =
        queue->of->tried[offer.square] & lowest_levels(buying) & ~lowest_levels(*bought);
    if (levels)
        match_answer_offer(enqueue(queue, &walk->match, offer.square, levels), CHOICE_BUY);
    *bought = MAX(*bought, buying);
    match_answer_offer(&walk->match, CHOICE_PASS);
}

/* For the levels that are too high for an offer that the plan takes. */
static void hold_out(GainsQueue *queue, Walk walk, Offer offer)
{
    const int square = offer.square;
    int bought = levels_buying(queue, &walk, offer);
    while (queue->of->tried[square] >> bought) {
        pass(queue, &walk, offer, &bought);
        if (queue->of->tried[square] >> bought && !reach_offer(&walk, 1U << square, &offer)) {
            enqueue(queue, &walk.match, square, ALL_LEVELS & ~lowest_levels(bought));
            return;
        }
    }
}

static void follow_game(GainsQueue *queue, uint64_t game)
{
    const GainsJob *job = &queue->of->job;
    Walk walk = {.seat = 0};
    match_start(&walk.match, job->settings, game, (GivenDraws){0});
    while (walk.match.players[walk.seat] != job->player)
        walk.seat++;
    const uint32_t last_round = job->settings->lineup.strategies[job->player].policy.last_round;
    walk.last_round = MIN(walk.match.round + ROUNDS_FOLLOWED, last_round);
    int bought[SQUARES] = {0};
    for (Offer offer; reach_offer(&walk, ALL_SQUARES, &offer);) {
        if (levels_buying(queue, &walk, offer) > job->plan->level[offer.square]) {
            hold_out(queue, walk, offer);
            match_answer_offer(&walk.match, CHOICE_BUY);
        } else {
            pass(queue, &walk, offer, &bought[offer.square]);
        }
    }
    enqueue(queue, &walk.match, OWN_ENDING, 0);
}

static void count_square(uint32_t only[LEVELS][LEVELS], uint32_t winning)
{
    for (uint32_t won = winning; won; won &= won - 1)
        for (int other = 0; other < LEVELS; other++)
            only[__builtin_ctz(won)][other] += ~winning >> other & 1;
}

/* Counts the game whose copies run from `first` to its own ending at `own`. */
static void count_game(const GainsQueue *queue, size_t first, size_t own, Gains *gains)
{
    const Player player = queue->of->job.player;
    const bool won = match_won_by(&queue->matches[own], player);
    uint32_t turned[SQUARES] = {0}; /* the levels with which it would have gone the other way */
    for (size_t i = first; i < own; i++)
        if (match_won_by(&queue->matches[i], player) != won)
            turned[queue->copies[i].square] |= queue->copies[i].levels;
    for (int square = 0; square < SQUARES; square++)
        if (turned[square])
            count_square(gains->only[square], won ? ALL_LEVELS & ~turned[square] : turned[square]);
    gains->games++;
    gains->wins += won;
}

static void empty_queue(GainsQueue *queue, Gains *gains)
{
    matches_play_out(queue->matches, queue->count, queue->of->job.player);
    for (size_t first = 0, i = 0; i < queue->count; i++) {
        if (queue->copies[i].square == OWN_ENDING) {
            count_game(queue, first, i, gains);
            first = i + 1;
        }
    }
    queue->count = 0;
}

static void follow_games(const void *context, Span span, void *result)
{
    GainsQueue *queue = memory_resize(NULL, 1, sizeof *queue);
    queue->of = context;
    queue->count = 0;
    memset(result, 0, sizeof(Gains));
    for (uint64_t i = 0; i < span.count; i++) {
        follow_game(queue, span.first + i);
        if (queue->count >= PLAYED_TOGETHER || i + 1 == span.count)
            empty_queue(queue, result);
    }
    free(queue);
}

static bool add_up(void *context, Span span, const void *result)
{
    const Measurement *measurement = context;
    const Gains *part = result;
    Gains *total = measurement->total;
    total->games += span.count;
    total->wins += part->wins;
    for (int square = 0; square < SQUARES; square++) {
        const uint32_t tried = measurement->tried[square];
        for (int level = 0; level < LEVELS; level++)
            for (int other = 0; other < LEVELS; other++)
                if (tried >> level & tried >> other & 1)
                    total->only[square][level][other] += part->only[square][level][other];
    }
    const Span games = measurement->games;
    progress_report(measurement->job.progress, span.first + span.count - games.first, games.count);
    return true;
}

static bool is_tried(const Gains *gains, int square, int level)
{
    return gains->dropped_after[square][level] == 0;
}

bool gains_measure(const GainsJob *job, Span games, Workers workers, Gains *gains)
{
    Settings settings = *job->settings;
    settings.lineup.strategies[job->player] = plan_strategy(job->levels, job->plan);
    Measurement measurement = {*job, .games = games, .total = gains};
    measurement.job.settings = &settings;
    for (int square = 0; square < SQUARES; square++)
        for (int level = 0; level < LEVELS; level++)
            measurement.tried[square] |= (uint32_t)is_tried(gains, square, level) << level;
    return parallel_run(&(ParallelJob){games, batch_chunk(&settings), sizeof *gains, &measurement,
                                       follow_games, add_up},
                        workers);
}

static double games_tried(const Gains *gains, int square, int level)
{
    return (double)(is_tried(gains, square, level) ? gains->games
                                                   : gains->dropped_after[square][level]);
}

double gains_lead_share(const Gains *gains, int square, int level, int other)
{
    return (double)gains_lead(gains, square, level, other) /
           fmin(games_tried(gains, square, level), games_tried(gains, square, other));
}

int gains_best_level(const Gains *gains, int square)
{
    int best = 0;
    for (int level = 1; level < LEVELS; level++)
        if (is_tried(gains, square, level) &&
            (!is_tried(gains, square, best) || gains_lead(gains, square, level, best) > 0))
            best = level;
    return best;
}

void gains_drop_losers(Gains *gains)
{
    for (int square = 0; square < SQUARES; square++) {
        const int best = gains_best_level(gains, square);
        for (int level = 0; level < LEVELS; level++)
            if (is_tried(gains, square, level) &&
                (double)gains_lead(gains, square, best, level) >
                    ERRORS_TO_DROP * sqrt(gains_variance(gains, square, best, level)))
                gains->dropped_after[square][level] = gains->games;
    }
}

/* A plan's cost is the evidence against each square's threshold, plus a price for everything that
 * makes the plan longer to say. Evidence is half the square of the standard errors by which a level
 * trails the square's best, so a price of 2 is paid off by a lead of two standard errors. */
static const double PRICE_OF_AMOUNT = 6;
static const double PRICE_OF_ALWAYS_OR_NEVER = 3;
static const double PRICE_OF_CHANGE = 2; /* from one square to the next, in the order of rent */
/* A share of the games too small to matter, however many games make it certain. */
static const double TRIFLE = 0.0001;

typedef struct {
    int order[SQUARES];              /* by rising rent */
    double against[SQUARES][LEVELS]; /* by place in that order */
} LevelCosts;

static bool has_lower_rent(const void *square, const void *other, const void *prices)
{
    const int32_t *rent = ((const Prices *)prices)->rent;
    return rent[*(const int *)square] < rent[*(const int *)other];
}

static LevelCosts level_costs(const Gains *gains, const Prices *prices)
{
    LevelCosts costs;
    const TopList order = {costs.order, SQUARES, sizeof *costs.order, has_lower_rent, prices};
    for (int square = 0; square < SQUARES; square++)
        top_list_offer(&order, (size_t)square, &square);
    const double trifle = fmax(TRIFLE * (double)gains->games, 1);
    for (int place = 0; place < SQUARES; place++) {
        const int square = costs.order[place];
        const int best = gains_best_level(gains, square);
        for (int level = 0; level < LEVELS; level++) {
            /* A dropped level is taken to have gone on losing as it did. */
            const double times = (double)gains->games / games_tried(gains, square, level);
            const double lead = times * (double)gains_lead(gains, square, best, level);
            const double variance =
                times * gains_variance(gains, square, best, level) + trifle * trifle;
            costs.against[place][level] = lead * lead / variance / 2;
        }
    }
    return costs;
}

typedef struct {
    Plan plan;
    double cost;
} PricedPlan;

static const PricedPlan *cheapest_of(const PricedPlan *plans, int count)
{
    const PricedPlan *cheapest = plans;
    for (const PricedPlan *plan = plans; plan < plans + count; plan++)
        cheapest = plan->cost < cheapest->cost ? plan : cheapest;
    return cheapest;
}

/* The cheapest plan from a set of levels. It grows a square at a time, and keeps for each level
 * the cheapest beginning that ends on it. */
static PricedPlan cheapest_with(const LevelCosts *costs, uint32_t set)
{
    uint8_t levels[MOST_LEVELS_IN_PLAN];
    int count = 0;
    double price = 0;
    for (; set; set &= set - 1) {
        const int level = __builtin_ctz(set);
        levels[count++] = (uint8_t)level;
        price += level == LEVEL_ALWAYS || level == LEVEL_NEVER ? PRICE_OF_ALWAYS_OR_NEVER
                                                               : PRICE_OF_AMOUNT;
    }
    PricedPlan ending_on[MOST_LEVELS_IN_PLAN] = {0};
    for (int place = 0; place < SQUARES; place++) {
        PricedPlan changed = *cheapest_of(ending_on, count);
        changed.cost += PRICE_OF_CHANGE;
        for (int i = 0; i < count; i++) {
            if (changed.cost < ending_on[i].cost)
                ending_on[i] = changed;
            ending_on[i].plan.level[costs->order[place]] = levels[i];
            ending_on[i].cost += costs->against[place][levels[i]];
        }
    }
    PricedPlan cheapest = *cheapest_of(ending_on, count);
    cheapest.cost += price;
    return cheapest;
}

Plan simplest_plan(const Gains *gains, const Prices *prices)
{
    const LevelCosts costs = level_costs(gains, prices);
    PricedPlan best = {.cost = INFINITY};
    for (uint32_t set = 1; set < 1U << LEVELS; set++) {
        if (__builtin_popcount(set) > MOST_LEVELS_IN_PLAN)
            continue;
        const PricedPlan plan = cheapest_with(&costs, set);
        best = plan.cost < best.cost ? plan : best;
    }
    return best.plan;
}
