/* The cake's --vary. */
#pragma once

#include "cake/study/sweep.h"
#include "cli/option.h"

OptionParser cake_vary_parse; /* CakeSweepPlan */
/* For a plan that is complete: whether every cell can be played, and no option is left unused. */
bool cake_vary_check(const CakeSweepPlan *plan, Error *error);
