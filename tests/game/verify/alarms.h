/* How often verify says no to a correct program. */
#pragma once

#include "game/model/settings.h"

/* Of `runs` runs of the plain implementation, each of `games` games, how many are called wrong. */
int count_false_alarms(const Settings *settings, uint64_t reference_games, int games, int runs);
/* The same for a program that draws one board for each run, when `pooled` runs make a claim and
 * verify is given these settings, with or without `same`. The engine plays, with other seeds. */
int count_board_alarms(const Settings *settings, int games, int pooled, int claims);
