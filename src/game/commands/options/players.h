/* Reading --players. */
#pragma once

#include "cli/option.h"
#include "game/model/settings.h"

OptionParser players_parse; /* Lineup */
/* The trait that a word names, in English or Portuguese; TRAIT_COUNT if none. */
Trait players_trait(const char *word);
