/* What buying each square is worth, in the buyer's chance to win. The first time in a game that a
 * player can afford a square, both answers are played to the end on the same dice. */
#pragma once

#include "base/parallel.h"
#include "base/stats.h"
#include "game/model/match.h"

enum {
    EVERYONE = MAX_PLAYERS, /* in a Player's place */
    WORTH_ROUNDS = 80,      /* in which offers count */
};

/* Sums over games. A game's gain is the wins that buying added, less those that it lost. */
typedef struct {
    int64_t offers, taken, gain;
    int64_t offers_squared, gain_squared, gain_by_offers; /* for the margin */
} Worth;

/* Start from all zeros. */
typedef struct {
    uint64_t games;
    Worth of[SQUARES][MAX_PLAYERS + 1];
} Worths;

/* Adds the games to `*total`, in order, and reports how many of them it holds. */
void worth_run(const Settings *settings, Span games, Workers workers, Progress progress,
               Worths *total);
/* How many games to play for a batch of this size: a small batch's own would show only noise. */
uint64_t worth_games_for(const Settings *settings, uint64_t batch_games);

/* For one offer, in points of 100, and its margin at 95%. NAN without the offers to tell. */
double worth_points(const Worth *worth);
double worth_margin(const Worth *worth);
/* The share of the offers that were taken; NAN if there were none. */
double worth_taken(const Worth *worth);
/* Whether the margin leaves no doubt of the sign. */
bool worth_is_clear(const Worth *worth);
