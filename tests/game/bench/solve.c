/* How long banco solve takes, and what it reaches. */
#include <stdio.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "game/board/read.h"
#include "game/display/roster.h"
#include "game/play/batch.h"
#include "game/search/solution.h"

enum { YARDSTICK_GAMES = 1000000 };

static bool ignore(void *context, Span span, const Outcome *outcomes)
{
    (void)context;
    (void)span;
    (void)outcomes;
    return true;
}

static bool solve_for(const char *board, Player player)
{
    Settings settings = {.seed = 1,
                         .lineup = lineup_default(),
                         .balance = DEFAULT_BALANCE,
                         .bonus = DEFAULT_BONUS,
                         .limit = DEFAULT_LIMIT,
                         .rules = DEFAULT_RULES};
    Error error;
    if (!board_load(board, &settings.board, &error))
        return false;
    const Seconds start = clock_now();
    batch_run(&settings, (Span){1, YARDSTICK_GAMES}, (Workers){0}, ignore, NULL);
    const Seconds middle = clock_now();
    Solution solution;
    solution_find(
        &(SearchJob){.settings = &settings, .player = player, .effort = SEARCH_USUAL_EFFORT},
        (Workers){0}, NO_PROGRESS, &solution);
    const Seconds taken = clock_now() - middle;
    printf("solve, %s, for %s: %.1f s, as long as a batch of %.1f million games\n"
           "  %.1f%% as it is, %.1f%% as %s, %.1f%% with the plan\n",
           board, roster_of(&settings.lineup).ids[player].text, taken, taken / (middle - start),
           100 * tally_share(&solution.tallies[ENTRANT_BEFORE], player),
           100 * tally_share(&solution.tallies[ENTRANT_SIMPLE], player),
           strategy_entry(&solution.search.simple).text,
           100 * tally_share(&solution.tallies[ENTRANT_BEST], player));
    return paired_lead(solution.best_against[ENTRANT_SIMPLE]) > 0;
}

BENCH(solve)
{
    return solve_for("capitals", 1) && solve_for("capitals", 3) && solve_for("beaches", 3);
}
