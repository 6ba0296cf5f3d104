/* How even a balanced board is on another seed's games, and how much of it was changed. */
#include <stdio.h>

#include "base/clock.h"
#include "base/stats.h"
#include "bench/bench.h"
#include "game/board/read.h"
#include "game/design/design.h"
#include "game/display/settings_json.h"

static bool balance_board(const char *name)
{
    const Goal goal = {.timeouts = USUAL_TIMEOUTS, .step = 1};
    Settings settings = settings_default();
    Error error;
    settings.seed = 1;
    if (!board_load(name, &settings.board, &error))
        return false;
    Design design = design_of(&settings, &goal, USUAL_DESIGN_GAMES);
    const Seconds start = clock_now();
    design_balance(&design, (Workers){0}, NO_PROGRESS);
    const Seconds time = clock_now() - start;

    const Prices *found = &design.changed.board.prices;
    Tally fresh = {0};
    settings.seed = 2;
    trials_play(&(Trials){.settings = &settings}, found, (Span){1, USUAL_DESIGN_GAMES}, &fresh);
    const Changes changes = changes_between(&settings.board.prices, found);
    printf("%-9s %12.2f %9.2f%% %8d %6.1f%% %6.1f s\n", name,
           100 * tally_unevenness(&fresh, settings.lineup.count),
           100 * stats_share(fresh.timeouts, fresh.games), changes.count,
           100 * stats_share((uint64_t)changes.moved, (uint64_t)changes.total), time);
    return goal_met(&goal, &fresh, settings.lineup.count);
}

BENCH(design)
{
    static const char *const boards[] = {"capitals", "beaches", "rivers", "sertao"};
    puts("board     worst points   timeouts  changes   moved     time");
    bool all_even = true;
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        all_even &= balance_board(boards[i]);
    return all_even;
}
