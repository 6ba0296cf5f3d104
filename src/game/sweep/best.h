/* What a sweep shows: each player's best cell, those that are about as good, and the fairest. All
 * of it looks only at the complete cells. */
#pragma once

#include "game/sweep/sweep.h"

/* Whether the sweep seeks this player's best: it does for those whose own settings vary, and
 * for everyone when nobody's do. A sweep of the readings alone seeks nobody's. */
bool sweep_is_for(const Sweep *sweep, Player player);
/* Whether any player's own setting varies. */
bool sweep_is_personal(const Sweep *sweep);

/* The first of the cells in which the player wins most. */
size_t sweep_best(const Sweep *sweep, Player player);
/* The p-value of the test that the player wins as often in one cell as in the other. */
double sweep_p_value(const Sweep *sweep, Player player, size_t cell, size_t other);
/* Whether the player's wins in two cells differ by more than chance allows. Where all the cells
 * are in truth equal, this is true of any pair at all in at most 5% of sweeps. */
bool sweep_tells_apart(const Sweep *sweep, Player player, size_t cell, size_t other);
/* Whether a cell other than the `best` cannot be told from it. */
bool sweep_is_alike(const Sweep *sweep, Player player, size_t best, size_t cell);

/* The lowest and the highest count of wins, among those who are in when the games begin. */
typedef struct {
    uint64_t fewest, most;
} WinRange;

WinRange sweep_win_range(const Sweep *sweep, size_t cell);
/* The highest share less the lowest, as a fraction of one. */
double sweep_gap(const Sweep *sweep, size_t cell);
/* The first of the cells with the smallest gap. */
size_t sweep_fairest(const Sweep *sweep);
