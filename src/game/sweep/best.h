/* What a sweep shows: each player's best cell, those that are about as good, and the fairest. All
 * of it looks only at the complete cells. A `subject` is a player, or NOBODY for fairness. */
#pragma once

#include "game/sweep/sweep.h"

/* Whether the player's own setting varies or, for NOBODY, whether no player's does. */
bool sweep_is_about(const Sweep *sweep, Player subject);
/* Whether the sweep seeks this subject's best: it does for those that it is about, and for every
 * player when that is NOBODY. A sweep of the readings alone seeks none. */
bool sweep_is_for(const Sweep *sweep, Player subject);

/* As a fraction of one: the player's share or, for NOBODY, the highest share less the lowest. */
double sweep_figure(const Sweep *sweep, Player subject, size_t cell);
/* The first of the cells in which the player wins most, or in which that gap is smallest. */
size_t sweep_best(const Sweep *sweep, Player subject);
/* The p-value of the test that the player wins as often in one cell as in the other. */
double sweep_p_value(const Sweep *sweep, Player player, size_t cell, size_t other);
/* Whether the player's wins in two cells differ by more than chance allows. Where all the cells
 * are in truth equal, this is true of any pair at all in at most 5% of sweeps. */
bool sweep_tells_apart(const Sweep *sweep, Player player, size_t cell, size_t other);
/* Whether a cell other than the `best` cannot be told from it. Fairness is not tested. */
bool sweep_is_alike(const Sweep *sweep, Player subject, size_t best, size_t cell);

/* The lowest and the highest count of wins, among those who are in when the games begin. */
typedef struct {
    uint64_t fewest, most;
} WinRange;

WinRange sweep_win_range(const Sweep *sweep, size_t cell);
