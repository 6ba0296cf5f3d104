/* Reading a league's entrants. */
#pragma once

#include "cli/option.h"
#include "game/league/league.h"

/* Stands for each strategy that needs no value, with its usual one. */
#define BUILT_IN_ENTRANTS "built-in"

/* Adds what a word names: that, a folder of scripts, a script, or an entry as in --players. A
 * script that is there but does not load is withdrawn, and is no error. */
bool entrants_add(League *league, const char *word, Error *error);
bool entrants_add_lineup(League *league, const Lineup *lineup, Error *error);
/* So that no result depends on the order in which they were given. */
void entrants_sort(League *league);
/* For the shell to complete, beginning with BUILT_IN_ENTRANTS. */
WordList entrants_word;
