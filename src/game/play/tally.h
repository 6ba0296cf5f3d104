/* The sums of many games, and the four answers that follow from them. */
#pragma once

#include "game/model/match.h"

/* Start from all zeros. The sums fit at the limits on games and rounds. */
typedef struct {
    uint64_t games, timeouts, rounds, turns;
    uint64_t long_games; /* past some length: tally_add() leaves these to tally_add_long() */
    uint64_t wins[MAX_PLAYERS];
    uint64_t timeout_wins[MAX_PLAYERS];
    uint64_t seat_wins[MAX_PLAYERS];
} Tally;

typedef struct {
    Player order[MAX_PLAYERS]; /* most wins first; equals as in the line-up */
    Player leaders;            /* how many tie for first; 0 before any game */
    double p_value;            /* of the first against the second */
    bool decided;
} Ranking;

void tally_add(Tally *tally, const Outcome *outcomes, uint64_t count);
/* Counts the games of more than `length` rounds; none if that is 0. */
void tally_add_long(Tally *tally, uint32_t length, const Outcome *outcomes, uint64_t count);
void tally_merge(Tally *total, const Tally *part);
Ranking tally_rank(const Tally *tally, Player players);
double tally_share(const Tally *tally, Player player);
double tally_mean_rounds(const Tally *tally);
double tally_mean_turns(const Tally *tally);
