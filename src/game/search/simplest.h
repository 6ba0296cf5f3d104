/* Choosing the plainest plan that the measured gains do not speak against. */
#pragma once

#include "game/search/gains.h"

enum { MOST_LEVELS_IN_PLAN = 5 };

/* It has few different thresholds, and squares of like rent share theirs, unless the games show
 * that this loses. */
Plan simplest_plan(const Gains *gains, const Prices *prices);
