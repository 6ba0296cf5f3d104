/* Each way of playing a game that this processor has, and the rollouts that rest on them. */
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include "game/bench/boards.h"
#include "game/model/play_out.h"
#include "game/play/chances.h"

enum { AT_ONCE = 256, ROLLOUTS = 50000 };

typedef struct {
    const Settings *settings;
    uint64_t games;
    void (*play_out)(Match *matches, size_t count, Player watched);
    uint64_t turns;
} Trial;

static void play_turn_by_turn(Match *matches, size_t count, Player watched)
{
    (void)watched;
    for (Match *match = matches; match < matches + count; match++)
        while (match->ending == ENDING_NONE)
            match_turn(match, CHOICE_STRATEGY);
}

static void play_singly(Match *matches, size_t count, Player watched)
{
    (void)watched;
    for (size_t i = 0; i < count; i++)
        match_finish(&matches[i]);
}

static void play_games(void *context)
{
    static Match matches[AT_ONCE];
    Trial *trial = context;
    trial->turns = 0;
    for (uint64_t played = 0; played < trial->games; played += AT_ONCE) {
        const size_t count = MIN(AT_ONCE, trial->games - played);
        matches_start(matches, count, trial->settings, 1 + played);
        trial->play_out(matches, count, NOBODY);
        for (size_t i = 0; i < count; i++)
            trial->turns += match_outcome(&matches[i]).turns;
    }
}

/* Prints a column, and returns the turns played. */
static uint64_t time_games(Trial trial)
{
    printf(" %9.0f", 1e9 * bench_best_time(play_games, &trial) / (double)trial.games);
    return trial.turns;
}

static bool time_engines(const Settings *settings, const char *name, uint64_t games)
{
    printf("%-12.12s", name);
    Trial trial = {settings, games / 10, .play_out = play_turn_by_turn};
    const uint64_t turns = time_games(trial);
    trial.play_out = play_singly;
    bool agreed = time_games(trial) == turns;
    for (size_t index = 0; engine_at(index); index++) {
        trial.play_out = engine_at(index)->play_out;
        agreed &= time_games(trial) == turns;
    }
    putchar('\n');
    return agreed;
}

BENCH(engines)
{
    puts("Nanoseconds a game, on one thread:");
    printf("board         by turns    singly");
    for (size_t index = 0; engine_at(index); index++)
        printf(" %9s", engine_at(index)->name);
    putchar('\n');
    return bench_each_board(time_engines);
}

static void roll_out_singly(void *position)
{
    for (uint32_t index = 0; index < ROLLOUTS; index++) {
        Match match = *(const Match *)position;
        match_fork_dice(&match, index);
        match_finish(&match);
    }
}

static void find_chances(void *position)
{
    chances_of(position, ROLLOUTS, (Workers){.threads = 1}, &(Chances){0});
}

/* Advice rolls out both answers. */
static void advise(void *position)
{
    chances_advise(position, ROLLOUTS / 2, (Workers){.threads = 1}, &(Advice){0});
}

static bool time_rollouts(const Settings *settings, const char *name, uint64_t games)
{
    (void)games;
    Match match;
    match_start(&match, settings, 1, (GivenDraws){0});
    while (match.ending == ENDING_NONE && !match_offer(&match, match_next_die(&match)).affordable)
        match_turn(&match, CHOICE_STRATEGY);
    if (match.ending != ENDING_NONE)
        return true;
    const double singly = bench_best_time(roll_out_singly, &match);
    const double chances = bench_best_time(find_chances, &match);
    const double advice = bench_best_time(advise, &match);
    printf("%-12.12s %7.0f %8.0f %5.1fx %7.0f %5.1fx\n", name, 1e9 * singly / ROLLOUTS,
           1e9 * chances / ROLLOUTS, singly / chances, 1e9 * advice / ROLLOUTS, singly / advice);
    return true;
}

BENCH(rollouts)
{
    puts("Nanoseconds a rollout from the first offer of a game, on one thread:");
    puts("board         singly  chances         advice");
    return bench_each_board(time_rollouts);
}
