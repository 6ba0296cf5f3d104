/* A search, and what its findings win on games that it never saw. */
#pragma once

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
    uint64_t differ[ENTRANT_COUNT]; /* the games that just one of it and the best won */
    double progress;                /* a fraction of one */
} Solution;

typedef struct {
    const Settings *settings;
    Player player;
    uint32_t effort;
    uint64_t games; /* to measure with; 0 for as many as suit the limit on rounds */
    /* Hears of all progress, from one thread at a time. May be NULL. */
    void (*tell)(void *context, const Solution *solution);
    void *context;
} SolutionJob;

/* False if the workers were stopped. The best so far is then still measured, on a few games. */
bool solution_find(const SolutionJob *job, Workers workers, Solution *solution);

bool solution_is_whole(const Solution *solution);
/* The settings with the entrant in the player's place. */
Settings solution_settings(const Solution *solution, const Settings *settings, Entrant entrant);

/* A difference of two shares, as fractions of one. */
typedef struct {
    double value, margin; /* at 95% */
} Lead;

/* How much more the best wins than the entrant. */
Lead solution_lead(const Solution *solution, Entrant entrant);
