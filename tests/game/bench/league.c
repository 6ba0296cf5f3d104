/* How long a class's league takes, and how often a league's claims hold. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "game/bench/boards.h"
#include "game/league/coverage.h"
#include "game/league/standings.h"
#include "game/script/script.h"

/* Six each of the three examples, and twelve scripts of one line. */
static const LuaScript *script_of_pupil(size_t pupil)
{
    static const char *const examples[] = {"bargain", "rival", "lookout"};
    Error error;
    if (pupil < 18)
        return script_load(
            line_format(SOURCE_DIR "/examples/scripts/%s.lua", examples[pupil % 3]).text, &error);
    return script_from_text(
        "pupil", line_format("return rent > %zu or (left >= 200 and coin(50))", 2 * pupil).text,
        &error);
}

BENCH(league)
{
    const Settings settings = bench_settings("capitals", 1);
    League league = league_of_built_in(&settings, 30, 0);
    for (size_t i = 0; i < league.count; i++)
        league.entrants[i].strategy = strategy_of_script(script_of_pupil(i));
    LeagueScore *score = score_new(&league);
    const Seconds start = clock_now();
    league_play(&league, (Workers){.threads = 2}, NO_PROGRESS, score);
    const Standings standings = standings_of(&league, score);
    double widest = 0;
    for (const Standing *row = standings.rows; row < standings.rows + league.count; row++)
        widest = fmax(widest, row->interval.high - row->interval.low);
    printf("30 scripts on two threads: %.1f s, and every share to within %.2f points\n",
           clock_now() - start, 50 * widest);
    const bool whole = !standings_are_partial(&standings);
    free(score);
    league_free(&league);
    return whole;
}

BENCH(league_coverage)
{
    static const struct {
        size_t entrants;
        uint64_t games, games_at_each_table;
    } cases[] = {{8, 175, 20000}, {8, 1400, 20000}, {9, 40, 10000}, {14, 400, 2000}};
    const Settings settings = bench_settings("capitals", 1);
    puts("Of 1000 leagues on capitals, how often these held, and twins were told apart:");
    puts("entrants  games  intervals  if independent  all places  twins");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        League league = league_of_built_in(&settings, cases[i].entrants, cases[i].games);
        const Coverage count = coverage_count(&league, 1000, cases[i].games_at_each_table);
        printf("%8zu %6zu %9.1f%% %14.1f%% %10.1f%% %5.1f%%\n", league.count, (size_t)league.games,
               100 * stats_share(count.held, count.intervals),
               100 * stats_share(count.held_naively, count.intervals),
               100 * stats_share(count.all_places_held, count.leagues),
               100 * stats_share(count.called_clear, count.even_pairs));
        league_free(&league);
    }
    return true;
}
