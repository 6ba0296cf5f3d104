#include "game/search/gains.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/model/next_offer.h"

enum {
    ALL_LEVELS = (1 << LEVELS) - 1,
    /* A game has one copy for each level of each square at most, and its own ending. */
    MOST_OF_A_GAME = SQUARES * LEVELS + 1,
    PLAYED_TOGETHER = 256,
    ROOM = PLAYED_TOGETHER + MOST_OF_A_GAME,
    OWN_ENDING = SQUARES, /* as a Copy's square */
};

/* What a copy of a game stands for: these levels of this square. */
typedef struct {
    uint8_t square;
    uint16_t levels;
} Copy;

/* Games and their copies that wait to be finished. Each game comes after its own copies. */
typedef struct {
    const GainsJob *job;
    size_t count;
    Match matches[ROOM];
    Copy copies[ROOM];
} Queue;

static Match *enqueue(Queue *queue, const Match *match, int square, uint32_t levels)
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
    return match_reach_offer(&walk->match,
                             (OfferWatch){1U << walk->seat, squares, walk->last_round}, offer);
}

static int levels_buying(const Queue *queue, const Walk *walk, Offer offer)
{
    return levels_met(queue->job->levels, offer.funds - walk->match.prices.price[offer.square]);
}

/* The walk passes. Of the levels that would buy, those from `*bought` on have not bought before,
 * and get a copy that does. */
static void pass(Queue *queue, Walk *walk, Offer offer, int *bought)
{
    const int buying = levels_buying(queue, walk, offer);
    if (buying > *bought) {
        const uint32_t levels = lowest_levels(buying) & ~lowest_levels(*bought);
        match_turn(enqueue(queue, &walk->match, offer.square, levels), CHOICE_BUY);
        *bought = buying;
    }
    match_turn(&walk->match, CHOICE_PASS);
}

/* For the levels that are too high for an offer that the plan takes. */
static void hold_out(Queue *queue, Walk walk, Offer offer)
{
    const int square = offer.square;
    int bought = levels_buying(queue, &walk, offer);
    do
        pass(queue, &walk, offer, &bought);
    while (reach_offer(&walk, 1U << square, &offer));
    enqueue(queue, &walk.match, square, ALL_LEVELS & ~lowest_levels(bought));
}

static void follow_game(Queue *queue, uint64_t game)
{
    const GainsJob *job = queue->job;
    Walk walk = {.seat = 0};
    match_start(&walk.match, job->settings, game, (Script){0});
    while (walk.match.players[walk.seat] != job->player)
        walk.seat++;
    walk.last_round = walk.match.round + ROUNDS_FOLLOWED;
    int bought[SQUARES] = {0};
    for (Offer offer; reach_offer(&walk, ALL_SQUARES, &offer);) {
        if (levels_buying(queue, &walk, offer) > job->plan->level[offer.square]) {
            hold_out(queue, walk, offer);
            match_turn(&walk.match, CHOICE_BUY);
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
static void count_game(const Queue *queue, size_t first, size_t own, Gains *gains)
{
    const Player player = queue->job->player;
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

static void empty_queue(Queue *queue, Gains *gains)
{
    matches_play_out(queue->matches, queue->count, queue->job->player);
    for (size_t first = 0, i = 0; i < queue->count; i++) {
        if (queue->copies[i].square == OWN_ENDING) {
            count_game(queue, first, i, gains);
            first = i + 1;
        }
    }
    queue->count = 0;
}

typedef struct {
    GainsJob job;
    uint64_t games;
    Gains *total;
} Measurement;

static void follow_games(const void *context, Span span, void *result)
{
    Queue *queue = memory_resize(NULL, 1, sizeof *queue);
    queue->job = &((const Measurement *)context)->job;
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
    for (int square = 0; square < SQUARES; square++)
        for (int level = 0; level < LEVELS; level++)
            for (int other = 0; other < LEVELS; other++)
                total->only[square][level][other] += part->only[square][level][other];
    progress_report(measurement->job.progress, total->games, measurement->games);
    return true;
}

bool gains_measure(const GainsJob *job, Span games, Workers workers, Gains *gains)
{
    Settings settings = *job->settings;
    settings.lineup.strategies[job->player] = plan_strategy(job->levels, job->plan);
    Measurement measurement = {*job, games.count, gains};
    measurement.job.settings = &settings;
    memset(gains, 0, sizeof *gains);
    return parallel_run(&(ParallelJob){games, batch_chunk(&settings), sizeof *gains, &measurement,
                                       follow_games, add_up},
                        workers);
}

int gains_best_level(const Gains *gains, int square)
{
    int best = 0;
    for (int level = 1; level < LEVELS; level++)
        if (gains_lead(gains, square, level, best) > 0)
            best = level;
    return best;
}
