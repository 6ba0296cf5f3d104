/* A board before and after it was changed, each judged on the seed's first games, which are those
 * that `banco batch` plays and no search does. */
#pragma once

#include "game/design/trials.h"

enum {
    LEAST_DESIGN_GAMES = 1000,
    USUAL_DESIGN_GAMES = 200000,
    MOST_DESIGN_GAMES = 5000000,
    MOST_CHANGE_PERCENT = 1000
};

/* The one modest change of a price or a rent that would bring a board nearest the goal. */
typedef struct {
    bool found; /* false if no change was clearly a gain, or after a stop */
    int amount;
    int32_t value;
    Tally before, after; /* on the same dice, which had no part in the choice */
} Hint;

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

/* The two searches behind those. The first plays about three times `games`. */
Hint hint_find(Trials trials, uint64_t games);
/* The least changed board that is safely within the goal, or else the nearest to it. `best` holds
 * the best so far after each stage, and after a stop. A stage plays up to about twice `games`. */
void balance_search(Trials trials, uint64_t games, Progress progress, Prices *best);
Trials design_trials(const Design *design, Workers workers);

bool design_reached(const Design *design);
/* Whether the two have the same names, prices, rents, starting balance and bonus. */
bool design_same(const Settings *one, const Settings *other);
/* The same without the names, which change no game. */
bool design_plays_alike(const Settings *one, const Settings *other);
