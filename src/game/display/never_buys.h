/* Players that can never buy on a board. */
#pragma once

#include <stdio.h>

#include "base/text.h"
#include "game/model/settings.h"

/* Why the player can never buy here, or an empty line if it can. */
Line never_buys_reason(const Settings *settings, const Prices *prices, Player player,
                       const char *name);
/* A paragraph for each, with the reason, after an empty line. */
void never_buys_print(FILE *out, const Settings *settings, const Prices *prices);
