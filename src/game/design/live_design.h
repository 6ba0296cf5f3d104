/* A board that is being edited, and the work that follows it in the background: its figures beside
 * those of the board as it was opened, then a hint; or, on request, balancing. */
#pragma once

#include "base/background_batch.h"
#include "base/stats.h"
#include "game/design/design.h"

/* Two boards compared game by game on the same dice, which tells a small change from noise far
 * sooner than two separate batches would. Start from all zeros, but for the length. */
typedef struct {
    uint32_t length; /* past which a game counts as long; 0 for none */
    Tally before, after;
    Paired rates[RATES];  /* each player's wins, and the timeouts */
    double round_squares; /* of each game's difference in rounds */
} Comparison;

void comparison_add(Comparison *comparison, const Outcome *before, const Outcome *after,
                    uint64_t count);
/* Whether a rate, or the mean number of rounds, differs by more than the dice can explain. */
bool comparison_rate_differs(const Comparison *comparison, int rate);
bool comparison_length_differs(const Comparison *comparison);

typedef struct {
    /* Change `changed` and `goal` freely; the next poll notices. The rest is as last polled. */
    Design design;
    uint32_t threads;
    Comparison comparison;
    bool playing;   /* the comparison has games to come */
    bool balancing; /* `design.changed` follows the best board so far, and must be left alone */
    bool failed;    /* a script did, in those games or in a search; an edit starts them again */
    Task search;    /* the balancing, or else the hint's */

    /* The rest is private. */
    Design searched; /* the search's results */
    BackgroundBatch games;
    /* Only the thread of those games touches these while it plays. */
    Settings compared;
    Outcome *original_outcomes; /* kept from one edit to the next */
    uint64_t original_count;
} LiveDesign;

/* It must not move until it is closed. */
void live_design_open(LiveDesign *live, const Design *design, uint32_t threads);
void live_design_close(LiveDesign *live);
/* Brings everything up to date, and starts what is due. False once there is nothing to wait for. */
bool live_design_poll(LiveDesign *live);
/* Stops the figures and the hint until the next poll. */
void live_design_rest(LiveDesign *live);

/* Balances the board as it now is. */
void live_design_balance(LiveDesign *live);
/* Ends the balancing with its best board so far. */
void live_design_stop(LiveDesign *live);
