/* How often verify calls a correct program wrong. */
#pragma once

#include "game/model/settings.h"

/* The plain version plays `runs` runs of `games`, and gives all seven figures, rounded or cut
 * short. Each run is judged against one reference batch of the settings' seed. */
int count_false_alarms(const Settings *settings, uint64_t reference_games, int games, int runs);
