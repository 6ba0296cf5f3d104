#include "game/sweep/null_sweep.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/stats.h"
#include "game/sweep/best.h"

static void draw_cell(SweepCell *cell, size_t games, Random *random)
{
    cell->tally = (Tally){.games = games};
    for (size_t game = 0; game < games; game++) {
        cell->winners[game] = random_below(random, 8) >= 3;
        cell->tally.wins[cell->winners[game]]++;
    }
}

NullSweeps null_sweeps(size_t values, size_t games, unsigned sweeps)
{
    SweepCell *cells = memory_new(values, sizeof *cells);
    Player *winners = memory_new(values * games, sizeof *winners);
    const Sweep sweep = {.games = games, .paired = games, .cells = cells, .complete = values};
    Random random = {.key = values};
    NullSweeps result = {0, 0};
    for (unsigned trial = 0; trial < sweeps; trial++) {
        for (size_t i = 0; i < values; i++) {
            cells[i].winners = winners + i * games;
            draw_cell(&cells[i], games, &random);
        }
        const size_t best = sweep_best(&sweep, 0);
        bool alarm = false, naive_alarm = false;
        for (size_t i = 0; i < values; i++) {
            /* Only what the looser rule calls different can be different under the stricter. */
            if (sweep_p_value(&sweep, 0, best, i) * (double)(values - 1) < STATS_LEVEL) {
                naive_alarm = true;
                alarm |= sweep_tells_apart(&sweep, 0, best, i);
            }
        }
        result.alarms += alarm;
        result.naive_alarms += naive_alarm;
    }
    free(winners);
    free(cells);
    return result;
}
