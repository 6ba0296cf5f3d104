#include "game/batch/squares/worth.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/model/next_offer.h"
#include "game/play/batch.h"

enum {
    FEWEST_GAMES = 10000,
    FEWEST_LONG_GAMES = 200,
    MOST_GAMES = 50000,
    MOST_OFFERS = SQUARES * MAX_PLAYERS, /* in a game */
};

typedef struct {
    const Settings *settings;
    Span games;
    Progress progress;
    Worths *total;
} WorthJob;

/* One game: as it would have gone with the other answer to each offer, and then as it went. */
typedef struct {
    size_t offers;
    Turn answers[MOST_OFFERS];
    Match matches[MOST_OFFERS + 1];
} Branches;

static void branch(Branches *branches, Match *match)
{
    const OfferWatch watch = {match->in, ALL_SQUARES, match->round + WORTH_ROUNDS};
    uint32_t offered[MAX_PLAYERS] = {0}; /* by seat */
    branches->offers = 0;
    for (Offer offer; match_reach_offer(match, watch, &offer);) {
        Match *other = &branches->matches[branches->offers];
        const bool is_first = !(offered[offer.seat] >> offer.square & 1);
        if (is_first)
            *other = *match;
        const Turn turn = match_turn(match, CHOICE_STRATEGY);
        if (is_first) {
            match_turn(other, turn.action == TURN_BUY ? CHOICE_PASS : CHOICE_BUY);
            branches->answers[branches->offers++] = turn;
        }
        offered[offer.seat] |= 1U << offer.square;
    }
    branches->matches[branches->offers] = *match;
}

static void add_sums(Worth *sum, Worth more)
{
    sum->offers += more.offers;
    sum->taken += more.taken;
    sum->gain += more.gain;
    sum->offers_squared += more.offers_squared;
    sum->gain_squared += more.gain_squared;
    sum->gain_by_offers += more.gain_by_offers;
}

/* The offers of one game rise and fall together, so the margin takes the game as its unit. */
static void add_game(Worth *sum, Worth game)
{
    game.offers_squared = game.offers * game.offers;
    game.gain_squared = game.gain * game.gain;
    game.gain_by_offers = game.gain * game.offers;
    add_sums(sum, game);
}

static void count_game(const Branches *branches, Worths *worths)
{
    Worth of_everyone[SQUARES] = {{0}};
    for (size_t i = 0; i < branches->offers; i++) {
        const Turn *turn = &branches->answers[i];
        const bool taken = turn->action == TURN_BUY;
        const int by_answer = match_won_by(&branches->matches[branches->offers], turn->player) -
                              match_won_by(&branches->matches[i], turn->player);
        const Worth offer = {.offers = 1, .taken = taken, .gain = taken ? by_answer : -by_answer};
        add_game(&worths->of[turn->square][turn->player], offer);
        add_game(&of_everyone[turn->square], offer);
    }
    for (int square = 0; square < SQUARES; square++)
        add_game(&worths->of[square][EVERYONE], of_everyone[square]);
}

static void play(const void *context, Span span, void *result)
{
    Worths *worths = result;
    Branches *branches = memory_new(1, sizeof *branches);
    *worths = (Worths){0};
    for (uint64_t i = 0; i < span.count; i++) {
        Match match;
        match_start(&match, ((const WorthJob *)context)->settings, span.first + i, (GivenDraws){0});
        branch(branches, &match);
        matches_play_out(branches->matches, branches->offers + 1, NOBODY);
        count_game(branches, worths);
    }
    free(branches);
}

static bool collect(void *context, Span span, const void *result)
{
    const WorthJob *job = context;
    const Worths *part = result;
    job->total->games += span.count;
    for (int square = 0; square < SQUARES; square++)
        for (int player = 0; player <= EVERYONE; player++)
            add_sums(&job->total->of[square][player], part->of[square][player]);
    progress_report(job->progress, span.first + span.count - job->games.first, job->games.count);
    return true;
}

void worth_run(const Settings *settings, Span games, Workers workers, Progress progress,
               Worths *total)
{
    WorthJob job = {settings, games, progress, total};
    parallel_run(&(ParallelJob){games, howmany(batch_chunk(settings), 4), sizeof(Worths), &job,
                                play, collect},
                 workers);
}

uint64_t worth_games_for(const Settings *settings, uint64_t batch_games)
{
    const uint64_t usual = CLAMP(batch_games, FEWEST_GAMES, MOST_GAMES);
    return CLAMP(usual * DEFAULT_LIMIT / settings->limit, FEWEST_LONG_GAMES, usual);
}

double worth_points(const Worth *worth)
{
    return worth->offers > 0 ? 100 * (double)worth->gain / (double)worth->offers : NAN;
}

double worth_margin(const Worth *worth)
{
    if (worth->offers < 2)
        return NAN;
    const double offers = (double)worth->offers;
    const double mean = (double)worth->gain / offers;
    const double scatter = (double)worth->gain_squared - 2 * mean * (double)worth->gain_by_offers +
                           mean * mean * (double)worth->offers_squared;
    /* One more game that turned, so that a few offers that all went alike do not look certain. */
    return 100 * stats_mean_margin((scatter + 1) / (offers - 1), (uint64_t)worth->offers);
}

double worth_taken(const Worth *worth)
{
    return worth->offers > 0 ? (double)worth->taken / (double)worth->offers : NAN;
}

bool worth_is_clear(const Worth *worth)
{
    return fabs(worth_points(worth)) > worth_margin(worth);
}
