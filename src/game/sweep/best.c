#include "game/sweep/best.h"

#include <math.h>

#include "base/macros.h"
#include "base/stats.h"
#include "game/play/start.h"

bool sweep_is_about(const Sweep *sweep, Player subject)
{
    const Player first = sweep->variations[0].player;
    const Player last = sweep->variations[sweep->directions - 1].player;
    return subject == NOBODY ? first == NOBODY && last == NOBODY
                             : first == subject || last == subject;
}

bool sweep_is_for(const Sweep *sweep, Player subject)
{
    const bool plays =
        subject < sweep->settings->lineup.count && start_has_player(sweep->settings, subject);
    return !sweep_is_of_rules(sweep) &&
           (sweep_is_about(sweep, subject) || (plays && sweep_is_about(sweep, NOBODY)));
}

double sweep_figure(const Sweep *sweep, Player subject, size_t cell)
{
    const Tally *tally = &sweep->cells[cell].tally;
    if (subject != NOBODY)
        return tally_share(tally, subject);
    const WinRange range = sweep_win_range(sweep, cell);
    return stats_share(range.most - range.fewest, tally->games);
}

size_t sweep_best(const Sweep *sweep, Player subject)
{
    size_t best = 0;
    for (size_t cell = 1; cell < sweep->complete; cell++) {
        const double more = sweep_figure(sweep, subject, cell) - sweep_figure(sweep, subject, best);
        if (subject == NOBODY ? more < 0 : more > 0)
            best = cell;
    }
    return best;
}

/* Past the games whose winners are kept, those that the player wins in only one of the cells are
 * taken to be as frequent as among them. */
double sweep_p_value(const Sweep *sweep, Player player, size_t cell, size_t other)
{
    const SweepCell *a = &sweep->cells[cell];
    const SweepCell *b = &sweep->cells[other];
    Paired kept = {0};
    for (uint64_t i = 0; i < sweep->paired; i++)
        paired_add(&kept, a->winners[i] == player, b->winners[i] == player);
    const uint64_t lead = MAX(a->tally.wins[player], b->tally.wins[player]) -
                          MIN(a->tally.wins[player], b->tally.wins[player]);
    const uint64_t scaled = (uint64_t)round(
        stats_share(kept.only_first + kept.only_second, kept.trials) * (double)sweep->games);
    const uint64_t against = (MAX(scaled, lead) - lead) / 2;
    return paired_p_value((Paired){.only_first = against + lead, .only_second = against});
}

/* The best is picked after the games, so any pair could have been the one compared. The risk is
 * therefore shared among all the pairs, and not only among those with the best in them. */
bool sweep_tells_apart(const Sweep *sweep, Player player, size_t cell, size_t other)
{
    const size_t pairs = sweep->complete * (sweep->complete - 1) / 2;
    return sweep_p_value(sweep, player, cell, other) * (double)pairs < STATS_LEVEL;
}

bool sweep_is_alike(const Sweep *sweep, Player subject, size_t best, size_t cell)
{
    return subject != NOBODY && cell != best && !sweep_tells_apart(sweep, subject, best, cell);
}

WinRange sweep_win_range(const Sweep *sweep, size_t cell)
{
    const Tally *tally = &sweep->cells[cell].tally;
    WinRange range = {tally->games, 0};
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (start_has_player(sweep->settings, player))
            range = (WinRange){MIN(range.fewest, tally->wins[player]),
                               MAX(range.most, tally->wins[player])};
    return range;
}
