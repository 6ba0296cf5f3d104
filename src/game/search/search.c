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
    FARTHEST_MOVE = 4, /* in levels, of a group of squares */
    FEWEST_ROUNDS = 125,
    GAMES_TO_SHORTEN = 1000,
    MOST_CHANGED = 15, /* of those games */
};

/* A step's games at the usual effort, and the part of the whole search's time that is gone once
 * it ends. */
typedef struct {
    uint64_t games;
    double end;
} SearchStep;

static const SearchStep FIRST_RACE = {300000, 0.12};
/* While the plan still moves far, each pass starts afresh. From FIRST_POOLED on they add up, and
 * the levels that have lost are dropped. */
static const SearchStep PASSES[] = {{2000, 0.13},  {3000, 0.15},  {4000, 0.18}, {5000, 0.22},
                                    {6000, 0.27},  {8000, 0.33},  {8000, 0.38}, {14000, 0.45},
                                    {20000, 0.53}, {40000, 0.68}, {60000, 0.87}};
enum { FIRST_POOLED = 5, FIRST_SIMPLIFIED = 8 };
static const SearchStep RACES_OF_GROUPS[] = {{200000, 0.95}, {200000, 0.97}, {200000, 0.98}};
static const SearchStep LAST_RACE = {60000, 1};
static const SearchStep RACES_TO_JOIN[] = {{700000, 0.41}, {700000, 0.7}, {700000, 1}};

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
    bool stopped;
} Searcher;

static Progress progress_of(Searcher *searcher, SearchStep step)
{
    return progress_stage(&searcher->progress, step.end);
}

static Span games_of(Searcher *searcher, SearchStep step)
{
    const double scale = searcher->pace * searcher->job->effort / SEARCH_USUAL_EFFORT;
    const Span games = {searcher->next_game, (uint64_t)ceil((double)step.games * scale)};
    searcher->next_game += games.count + MOST_SHORT_TERMS; /* a race rounds each heat up */
    return games;
}

Settings settings_cut_short(const Settings *settings, uint32_t rounds)
{
    Match match;
    match_start(&match, settings, FIRST_GAME, (GivenDraws){0});
    const uint32_t enough = rules_have(settings->rules, LIMIT_TURNS)
                                ? match.turn + rounds * settings->lineup.count
                                : match.round + rounds;
    Settings shorter = *settings;
    shorter.limit = MIN(settings->limit, enough);
    return shorter;
}

/* Ends the passes' games at a round by which nearly all of them have, for the best strategy so far,
 * the result that they will keep. That leans a little toward quick returns, so it is only for long
 * games. */
static void shorten_games(Searcher *searcher)
{
    const Player player = searcher->job->player;
    Settings whole = settings_cut_short(searcher->job->settings, SEARCH_MOST_ROUNDS);
    whole.lineup.strategies[player] = searcher->search->best;
    searcher->settings = whole;
    Match *ended = memory_resize(NULL, 2, GAMES_TO_SHORTEN * sizeof *ended);
    Match *cut = ended + GAMES_TO_SHORTEN;
    matches_start(ended, GAMES_TO_SHORTEN, &whole, FIRST_GAME);
    matches_play_out(ended, GAMES_TO_SHORTEN, player);
    for (uint32_t rounds = FEWEST_ROUNDS; rounds < whole.limit; rounds *= 2) {
        const Settings shorter = settings_cut_short(&whole, MIN(rounds, SEARCH_MOST_ROUNDS));
        matches_start(cut, GAMES_TO_SHORTEN, &shorter, FIRST_GAME);
        matches_play_out(cut, GAMES_TO_SHORTEN, player);
        int changed = 0;
        for (int i = 0; i < GAMES_TO_SHORTEN; i++)
            changed += match_won_by(&ended[i], player) != match_won_by(&cut[i], player);
        if (changed <= MOST_CHANGED) {
            searcher->settings = shorter;
            break;
        }
    }
    free(ended);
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
        match_start(&match, &searcher->settings, FIRST_GAME + i, (GivenDraws){0});
        boards[i] = match.prices;
        search->by_square &= memcmp(&boards[i], &boards[0], sizeof *boards) == 0;
    }
    search->prices = boards[0];
    searcher->levels = levels_for(&boards[0]);
    short_terms_for(boards, search->by_square ? 1 : BOARDS_SAMPLED, &searcher->levels,
                    &searcher->terms);
}

/* Races the first `count` runners. The winner becomes the search's best, and its place is returned.
 * A stop changes nothing, and gives 0. */
static size_t race(Searcher *searcher, SearchStep step, size_t count)
{
    const SearchJob *job = searcher->job;
    RaceResult result;
    searcher->stopped |= !race_run(
        &(Race){job->settings, job->player, searcher->runners, count, progress_of(searcher, step)},
        games_of(searcher, step), searcher->workers, &result);
    if (searcher->stopped)
        return 0;
    searcher->search->best = searcher->runners[result.winner];
    searcher->search->best_share = result.share;
    return result.winner;
}

/* Races a strategy against itself with each short term added, or put in place of its like. False
 * unless one of those wins. */
static bool race_terms(Searcher *searcher, SearchStep step, Strategy holder)
{
    Search *search = searcher->search;
    searcher->runners[0] = holder;
    for (size_t i = 0; i < searcher->terms.count; i++) {
        searcher->runners[i + 1] =
            strategy_has(&holder, CONDITION_IMPULSIVE) ? strategy_blank() : holder;
        strategy_set(&searcher->runners[i + 1], searcher->terms.terms[i]);
    }
    const size_t winner = race(searcher, step, searcher->terms.count + 1);
    if (!searcher->stopped && search->best.term_count == 1) {
        search->simple = search->best;
        search->simple_share = search->best_share;
    }
    return winner > 0;
}

static void join_terms(Searcher *searcher)
{
    for (size_t i = 0; i < COUNT_OF(RACES_TO_JOIN); i++)
        if (!race_terms(searcher, RACES_TO_JOIN[i], searcher->search->best))
            return;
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

static void note_stakes(const Searcher *searcher)
{
    Search *search = searcher->search;
    const Gains *gains = &searcher->gains;
    const Plan plan = plan_from(&searcher->levels, &search->best, &search->prices);
    for (int square = 0; square < SQUARES; square++) {
        const int level = plan.level[square];
        const int cruder = level == LEVEL_ALWAYS ? LEVEL_NEVER : LEVEL_ALWAYS;
        search->stakes[square] = fmax(gains_lead_share(gains, square, level, cruder), 0);
    }
}

/* Ends with the simplest plan that the games allow. The last pass is spared if the one before it
 * left that as it was. */
static bool run_passes(Searcher *searcher, Plan plan, Plan *simplest)
{
    Search *search = searcher->search;
    Gains *gains = &searcher->gains;
    for (size_t pass = 0; pass < COUNT_OF(PASSES); pass++) {
        search->best = plan_strategy(&searcher->levels, &plan);
        if (searcher->pace < 1 && (pass == 0 || pass == FIRST_POOLED))
            shorten_games(searcher);
        if (pass <= FIRST_POOLED)
            memset(gains, 0, sizeof *gains);
        gains_drop_losers(gains);
        if (!gains_measure(&(GainsJob){&searcher->settings, searcher->job->player,
                                       &searcher->levels, &plan,
                                       progress_of(searcher, PASSES[pass])},
                           games_of(searcher, PASSES[pass]), searcher->workers, gains))
            return false;
        search->best_share = stats_share(gains->wins, gains->games);
        improve(gains, &plan);
        if (pass < FIRST_SIMPLIFIED)
            continue;
        const Plan before = *simplest;
        *simplest = simplest_plan(gains, &search->prices);
        if (pass > FIRST_SIMPLIFIED && memcmp(before.level, simplest->level, SQUARES) == 0)
            break;
    }
    return true;
}

/* Moves all the squares of one level to another, for as long as that wins. The passes miss such a
 * gain where each square alone adds too little to show, or adds it late in the game. */
static void move_groups(Searcher *searcher, Plan *plan)
{
    size_t winner = 1;
    for (size_t i = 0; winner > 0 && i < COUNT_OF(RACES_OF_GROUPS); i++) {
        Plan plans[1 + MOST_LEVELS_IN_PLAN * 2 * FARTHEST_MOVE] = {*plan};
        size_t count = 1;
        for (int from = 0; from < LEVELS; from++)
            for (int to = 0; to < LEVELS; to++)
                if (to != from && abs(to - from) <= FARTHEST_MOVE &&
                    memchr(plan->level, from, SQUARES))
                    plans[count++] = plan_moved(*plan, from, to);
        for (size_t runner = 0; runner < count; runner++)
            searcher->runners[runner] = plan_strategy(&searcher->levels, &plans[runner]);
        winner = race(searcher, RACES_OF_GROUPS[i], count);
        *plan = plans[winner];
    }
}

static void make_plan(Searcher *searcher)
{
    Search *search = searcher->search;
    const Plan first = plan_from(&searcher->levels, &search->simple, &search->prices);
    Plan plan = first;
    searcher->stopped = !run_passes(searcher, first, &plan);
    if (searcher->stopped)
        return;
    plan.last_round = first.last_round;
    move_groups(searcher, &plan);
    /* The first plan plays as the short entry does. Any other must beat it by more than luck. */
    searcher->runners[0] = plan_strategy(&searcher->levels, &first);
    searcher->runners[1] = plan_strategy(&searcher->levels, &plan);
    plan.last_round = 0;
    searcher->runners[2] = plan_strategy(&searcher->levels, &plan);
    race(searcher, LAST_RACE, first.last_round > 0 ? 3 : 2);
    if (!searcher->stopped)
        note_stakes(searcher);
}

bool search_run(const SearchJob *job, Workers workers, Progress progress, Search *search)
{
    *search = (Search){.simple = strategy_of(CONDITION_IMPULSIVE)};
    Searcher searcher = {job,
                         settings_cut_short(job->settings, SEARCH_MOST_ROUNDS),
                         workers,
                         search,
                         .next_game = FIRST_GAME,
                         .progress = progress};
    look_at_boards(&searcher);
    search->best = search->by_square ? plan_strategy(&searcher.levels, &(Plan){.last_round = 0})
                                     : search->simple;
    set_pace(&searcher);
    race_terms(&searcher, FIRST_RACE, search->simple);
    if (searcher.stopped)
        return false;
    if (search->by_square)
        make_plan(&searcher);
    else
        join_terms(&searcher);
    return !searcher.stopped;
}
