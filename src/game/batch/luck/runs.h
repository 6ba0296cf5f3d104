/* A batch played again and again, to see how much of it is luck. Each run is the seed's next games,
 * so run 1 is the batch itself. */
#pragma once

#include "base/stats.h"
#include "game/play/tally.h"

enum {
    DEFAULT_RUNS = 1000,
    MAX_RUNS = 100000,
    MILESTONES_A_DECADE = 60,
    MOST_MILESTONES = 12 * MILESTONES_A_DECADE + 1, /* up to MAX_GAMES */
};

/* So many standard deviations each way hold 95% of a normal distribution. */
#define NORMAL_95 1.959964

typedef struct {
    uint64_t of[MAX_PLAYERS];
} Wins;

/* It owns no other memory, so it can be copied byte for byte. */
typedef struct {
    Player players;
    uint64_t games; /* in each run */
    uint32_t asked;

    /* Of the runs that are whole. */
    uint32_t count;
    uint32_t decided;          /* those whose lead was called real */
    uint32_t led[MAX_PLAYERS]; /* those in which the player won most; a tie counts for each */
    Tally total;

    Tally unfinished;
    uint64_t next_milestone;
    size_t milestone_count;
    Wins milestones[MOST_MILESTONES]; /* the wins so far, after each runs_milestone() */
    Wins wins[];                      /* of each run */
} Runs;

/* Free it with free(). */
Runs *runs_new(Player players, uint64_t games, uint32_t asked);
size_t runs_size(const Runs *runs);
/* Games come in order, from game 1. If this one ends a run, `*ended` gets that run's tally. */
bool runs_add_game(Runs *runs, Outcome outcome, Tally *ended);

/* The games played by a milestone. They are evenly spaced on a logarithmic axis, from 1. */
uint64_t runs_milestone(size_t index);
double runs_share(const Runs *runs, uint32_t run, Player player);
/* The middle 95% of a player's shares, as fractions of one. There must be a whole run. */
Interval runs_range(const Runs *runs, Player player);

/* If the shares are those of `total`: the chance that a batch of `games` has the same leader, and
 * calls its lead real. */
double runs_chance_to_tell(const Tally *total, Player players, double games);
/* About how many games make that chance 95%; 0 if `total` itself leaves the lead in doubt. */
uint64_t runs_games_to_tell(const Tally *total, Player players);
