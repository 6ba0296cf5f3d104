/* Reading --players. */
#pragma once

#include "cli/option.h"
#include "game/model/settings.h"

OptionParser players_parse; /* Lineup */
/* The condition that a word names, in English or Portuguese; CONDITION_COUNT if none. */
Condition players_condition(const char *word);
/* For --help: the conditions as they are typed, and those of their values that can be swept. */
Line players_usages(void);
Line players_sweepable(void);
