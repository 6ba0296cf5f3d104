/* Counting how often a league's claims hold. The truth comes from a plain batch at every table. */
#pragma once

#include "game/league/league.h"

typedef struct {
    uint64_t intervals, held;
    uint64_t held_naively; /* by intervals that take the games for independent */
    uint64_t leagues, all_places_held;
    uint64_t even_pairs, called_clear; /* of entrants that have the same strategy */
} Coverage;

/* The built-in strategies in turn, and then again, so that with more than 7 some are twins. */
League league_of_built_in(const Settings *settings, size_t count, uint64_t games);
/* Holds the league, of 4 to 16 entrants, with so many seeds. */
Coverage coverage_count(League *league, uint64_t leagues, uint64_t games_at_each_table);
