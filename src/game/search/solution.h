/* A search, and what its findings win on games that it never saw. */
#pragma once

#include "base/stats.h"
#include "game/play/tally.h"
#include "game/search/search.h"

/* The strategies that are tried in the player's place. */
typedef enum { ENTRANT_BEFORE, ENTRANT_SIMPLE, ENTRANT_BEST, ENTRANT_COUNT } Entrant;

/* It owns no memory. */
typedef struct {
    Player player;
    Search search;
    bool searched; /* the search ran to its end */
    /* Each entrant plays the same games: those of a batch with the same seed. */
    uint64_t asked;
    Tally tallies[ENTRANT_COUNT];
    Paired best_against[ENTRANT_COUNT]; /* the wins of the best, and of each entrant */
} Solution;

/* False if the workers were stopped. The best so far is then still measured, on a few games. */
bool solution_find(const SearchJob *job, Workers workers, Progress progress, Solution *solution);

bool solution_is_whole(const Solution *solution);
/* The settings with the entrant in the player's place. */
Settings solution_settings(const Solution *solution, const Settings *settings, Entrant entrant);
