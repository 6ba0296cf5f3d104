/* The search for an even board that differs little from the designer's.
 *
 * Each stage measures the effects on the board in hand, tries a few proposals, and keeps those that
 * its games bear out. At first only the changes that do most for their size are worth making; the
 * worth of evenness then rises until the goal is met, and falls again to let needless changes go.
 * An attempt that gets stuck is followed by another. All effort is counted in games, so a seed
 * gives one board on any machine. */
#pragma once

#include "game/design/proposal.h"

enum { BALANCE_STAGES = 64, USUAL_DESIGN_GAMES = 200000 };

/* Finds the least changed board that is safely within the goal, or else the nearest to it. `best`
 * holds the best so far after each stage, and after a stop. A stage plays up to about twice
 * `games`. */
void balance_search(const Settings *settings, const Goal *goal, uint64_t games, Workers workers,
                    Progress progress, Prices *best);
