/* A match's balances and chances at a bounded number of turns, for its charts. */
#pragma once

#include "game/play/batch.h"
#include "game/play/chances.h"
#include "game/play/history.h"

enum { CURVE_POINTS = 256 };

typedef double CurveValues[CURVE_POINTS];

/* The turns are spread evenly from the history's first. */
typedef struct {
    size_t count;
    uint32_t turns[CURVE_POINTS];
    /* By player; NAN once the player is out, and for a chance that is not known. */
    CurveValues balances[MAX_PLAYERS];
    CurveValues chances[MAX_PLAYERS]; /* in percent */
} Curve;

/* How many rollouts make a chance good to about 3 points; fewer where a game may last very long. */
uint32_t curve_usual_rollouts(const Settings *settings);

/* Fills in the turns and the balances, quickly. No chance is known yet. */
void curve_start(Curve *curve, const History *history);
/* The same, but only up to the turn `last`. */
void curve_start_until(Curve *curve, const History *history, uint32_t last);
void curve_set_chances(Curve *curve, size_t point, const Chances *chances);

/* How to play positions out. */
typedef struct {
    const Settings *played; /* the match's own settings, or those with a stand-in */
    uint32_t rollouts;
    Workers workers;
} RolloutPlan;

/* Both are false if the workers were stopped. */
bool curve_chances_at(const History *history, uint32_t turn, RolloutPlan plan, Chances *chances);
/* Where games may be so long that each point takes a while, it keeps fewer points. */
bool curve_find_chances(Curve *curve, const History *history, RolloutPlan plan, Progress progress);
