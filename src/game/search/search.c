#include "game/search/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stats.h"
#include "game/search/candidates.h"
#include "game/search/gains.h"
#include "game/search/race.h"

#define FIRST_GAME (UINT64_C(1) << 62)

enum {
    BOARDS_SAMPLED = 100,
    GAMES_TO_SET_PACE = 4000,
    /* A game takes about as long as its turns and so many more. */
    TURNS_TO_START = 500,
    USUAL_TURNS = 500,
};

/* A step's games at the usual effort, and its part of the whole search's time. */
typedef struct {
    uint64_t games;
    double part;
} Step;

static const Step FIRST_RACE = {800000, 0.12};
static const Step PASSES[] = {{4000, 0.01},  {8000, 0.015}, {12000, 0.025}, {20000, 0.04},
                              {30000, 0.06}, {50000, 0.12}, {200000, 0.57}};
static const Step LAST_RACE = {200000, 0.04};
static const Step RACES_TO_JOIN[] = {{2000000, 0.34}, {2000000, 0.33}, {2000000, 0.33}};

typedef struct {
    const SearchJob *job;
    Settings settings;
    Workers workers;
    Search *search;
    Levels levels;
    ShortTerms terms;
    Strategy runners[MOST_SHORT_TERMS + 1];
    Gains gains;
    uint64_t next_game;
    double pace; /* 1, or less where games are long */
    Progress progress;
} Searcher;

static Progress progress_of(Searcher *searcher, Step step)
{
    return progress_stage(&searcher->progress, searcher->progress.staged + step.part);
}

static Span games_of(Searcher *searcher, Step step)
{
    const double scale = searcher->pace * searcher->job->effort / SEARCH_USUAL_EFFORT;
    const Span games = {searcher->next_game, (uint64_t)ceil((double)step.games * scale)};
    searcher->next_game += games.count + MOST_SHORT_TERMS; /* a race rounds each heat up */
    return games;
}

static void shorten_games(Settings *settings)
{
    Match match;
    match_start(&match, settings, FIRST_GAME, (Script){0});
    const uint32_t enough = rules_have(settings->rules, LIMIT_TURNS)
                                ? match.turn + SEARCH_MOST_ROUNDS * settings->lineup.count
                                : match.round + SEARCH_MOST_ROUNDS;
    settings->limit = MIN(settings->limit, enough);
}

/* Long games get fewer plays, so that the search takes about as long with any settings. */
static void set_pace(Searcher *searcher)
{
    const Span games = {searcher->next_game, GAMES_TO_SET_PACE};
    Tally tally = {0};
    batch_tally(&searcher->settings, games, (Workers){searcher->workers.threads, NULL}, &tally);
    searcher->next_game += games.count;
    searcher->search->first_share = tally_share(&tally, searcher->job->player);
    searcher->pace =
        fmin((TURNS_TO_START + USUAL_TURNS) / (TURNS_TO_START + tally_mean_turns(&tally)), 1);
}

static void look_at_boards(Searcher *searcher)
{
    Search *search = searcher->search;
    Prices boards[BOARDS_SAMPLED];
    search->by_square = true;
    for (uint64_t i = 0; i < BOARDS_SAMPLED; i++) {
        Match match;
        match_start(&match, &searcher->settings, FIRST_GAME + i, (Script){0});
        boards[i] = match.prices;
        search->by_square &= memcmp(&boards[i], &boards[0], sizeof *boards) == 0;
    }
    search->prices = boards[0];
    searcher->levels = levels_for(&boards[0]);
    short_terms_for(boards, search->by_square ? 1 : BOARDS_SAMPLED, &searcher->levels,
                    &searcher->terms);
}

/* The best of the first `count` runners becomes the search's. */
static bool race(Searcher *searcher, Step step, size_t count, size_t *winner)
{
    const SearchJob *job = searcher->job;
    RaceResult result;
    if (!race_run(&(Race){job->settings, job->player, searcher->runners, count,
                          progress_of(searcher, step)},
                  games_of(searcher, step), searcher->workers, &result))
        return false;
    searcher->search->best = searcher->runners[result.winner];
    searcher->search->best_share = result.share;
    *winner = result.winner;
    return true;
}

/* Races a strategy against itself with each short term added, or put in place of its like. */
static bool race_terms(Searcher *searcher, Step step, Strategy holder, size_t *winner)
{
    searcher->runners[0] = holder;
    for (size_t i = 0; i < searcher->terms.count; i++) {
        searcher->runners[i + 1] =
            strategy_has(&holder, CONDITION_IMPULSIVE) ? strategy_blank() : holder;
        strategy_set(&searcher->runners[i + 1], searcher->terms.terms[i]);
    }
    return race(searcher, step, searcher->terms.count + 1, winner);
}

static bool join_terms(Searcher *searcher)
{
    Search *search = searcher->search;
    size_t winner = 1;
    for (size_t i = 0; winner > 0 && i < COUNT_OF(RACES_TO_JOIN); i++) {
        Step step = RACES_TO_JOIN[i];
        step.part *= 1 - FIRST_RACE.part;
        if (!race_terms(searcher, step, search->best, &winner))
            return false;
        if (search->best.term_count == 1) {
            search->simple = search->best;
            search->simple_share = search->best_share;
        }
    }
    return true;
}

/* Each square moves to its best level, if that leads by a standard error or more. */
static void improve(const Gains *gains, Plan *plan)
{
    for (int square = 0; square < SQUARES; square++) {
        const int best = gains_best_level(gains, square);
        const double lead = (double)gains_lead(gains, square, best, plan->level[square]);
        if (lead * lead > gains_variance(gains, square, best, plan->level[square]))
            plan->level[square] = (uint8_t)best;
    }
}

static void note_costs(const Searcher *searcher)
{
    Search *search = searcher->search;
    const Gains *gains = &searcher->gains;
    const Plan plan = plan_from(&searcher->levels, &search->best, &search->prices);
    for (int square = 0; square < SQUARES; square++) {
        search->cost_of_always[square] =
            (double)gains_lead(gains, square, plan.level[square], LEVEL_ALWAYS) /
            (double)gains->games;
        search->cost_of_never[square] =
            (double)gains_lead(gains, square, plan.level[square], LEVEL_NEVER) /
            (double)gains->games;
    }
}

static bool make_plan(Searcher *searcher)
{
    const SearchJob *job = searcher->job;
    const Levels *levels = &searcher->levels;
    Search *search = searcher->search;
    const Plan first = plan_from(levels, &search->simple, &search->prices);
    Plan plan = first;
    for (size_t pass = 0; pass < COUNT_OF(PASSES); pass++) {
        search->best = plan_strategy(levels, &plan);
        if (!gains_measure(&(GainsJob){&searcher->settings, job->player, levels, &plan,
                                       progress_of(searcher, PASSES[pass])},
                           games_of(searcher, PASSES[pass]), searcher->workers, &searcher->gains))
            return false;
        search->best_share = stats_share(searcher->gains.wins, searcher->gains.games);
        improve(&searcher->gains, &plan);
    }
    plan = simplest_plan(&searcher->gains, &search->prices);
    /* A plan that is longer to say than the short entry's must earn that. */
    const bool is_longer = plan_level_count(&plan) > plan_level_count(&first);
    search->best = searcher->runners[is_longer] = plan_strategy(levels, &plan);
    searcher->runners[!is_longer] = plan_strategy(levels, &first);
    size_t winner;
    if (!race(searcher, LAST_RACE, 2, &winner))
        return false;
    note_costs(searcher);
    return true;
}

static bool run_steps(Searcher *searcher)
{
    Search *search = searcher->search;
    look_at_boards(searcher);
    search->simple = strategy_of(CONDITION_IMPULSIVE);
    search->best =
        search->by_square ? plan_strategy(&searcher->levels, &(Plan){0}) : search->simple;
    set_pace(searcher);
    size_t winner;
    if (!race_terms(searcher, FIRST_RACE, search->simple, &winner))
        return false;
    search->simple = search->best;
    search->simple_share = search->best_share;
    return search->by_square ? make_plan(searcher) : join_terms(searcher);
}

bool search_run(const SearchJob *job, Workers workers, Search *search)
{
    Searcher *searcher = memory_new(1, sizeof *searcher);
    *search = (Search){0};
    searcher->job = job;
    searcher->progress = job->progress;
    searcher->settings = *job->settings;
    shorten_games(&searcher->settings);
    searcher->workers = workers;
    searcher->search = search;
    searcher->next_game = FIRST_GAME;
    const bool whole = run_steps(searcher);
    free(searcher);
    return whole;
}
