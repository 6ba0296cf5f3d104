/* The property game written the obvious way, with nothing from the engine but its types. It is
 * the yardstick for speed, and a second opinion on the rules. */
#pragma once

#include "game/model/match.h"

/* With the dice that docs/rules.md describes, so that it must agree with the engine exactly. */
Outcome plain_game(const Settings *settings, uint64_t game);
/* With one stream of random numbers, as a first solution would have it. */
Outcome plain_game_from(const Settings *settings, Random *stream);
