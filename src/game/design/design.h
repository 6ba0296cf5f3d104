/* A board before and after it was changed, each judged on the seed's first games, which are those
 * that `banco batch` plays and no search does. */
#pragma once

#include "game/design/balance.h"
#include "game/design/hint.h"

enum { LEAST_DESIGN_GAMES = 1000, MOST_DESIGN_GAMES = 5000000, MOST_CHANGE_PERCENT = 1000 };

typedef struct {
    Settings original, changed;
    Goal goal;
    uint64_t games; /* asked for; a tally has fewer after a stop */
    Tally before, after;
    bool balanced; /* balancing was asked for */
    bool stopped;
    bool hinted; /* a hint was looked for */
    Hint hint;
} Design;

/* With nothing changed or played yet. */
Design design_of(const Settings *settings, const Goal *goal, uint64_t games);
/* Plays the board as it is and, unless it meets the goal, looks for a hint. */
void design_assess(Design *design, Workers workers);
/* Balances the board, unless it meets the goal already. True if that changed it. */
bool design_search(Design *design, Workers workers, Progress progress);
/* The same, and plays the new board. After a stop that is the best so far, with fewer games. */
void design_balance(Design *design, Workers workers, Progress progress);

bool design_reached(const Design *design);
/* Whether the two have the same names, prices, rents, starting balance and bonus. */
bool design_same(const Settings *one, const Settings *other);
/* The same without the names, which change no game. */
bool design_plays_alike(const Settings *one, const Settings *other);
