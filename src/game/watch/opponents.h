/* The strong opponents of `banco play`. */
#pragma once

#include "base/parallel.h"
#include "base/progress.h"
#include "game/model/settings.h"

/* Finds the plan that everyone would play under settings that have a human. False if the workers
 * were stopped. */
bool opponents_find_plan(const Settings *settings, Workers workers, Progress progress,
                         Strategy *plan);
/* Gives the plan to all but the human. */
void opponents_seat(Lineup *lineup, const Strategy *plan);
