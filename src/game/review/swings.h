/* The rolls that turned a match: the single turns after which a chance of winning moved most. */
#pragma once

#include "game/search/curve.h"

enum { MOST_SWINGS = 5 };

typedef struct {
    Turn turn;
    Player player;        /* whose chance moved */
    double before, after; /* as fractions of one */
} Swing;

typedef struct {
    Swing items[MOST_SWINGS]; /* the largest first */
    size_t count;
} Swings;

/* What to look for. */
typedef struct {
    Player player; /* whose chance to watch; NOBODY for whichever moves most */
    /* Whether a turn is told of elsewhere, and so is to be left out. */
    bool (*passes_over)(const void *context, uint32_t turn);
    const void *context;
    Progress progress;
} SwingQuery;

/* Follows the steepest steps of a curve down to single turns, and measures those again with more
 * rollouts. A move of less than 5 points is no swing. False if the workers were stopped. */
bool swings_find(const History *history, const Curve *curve, SwingQuery query, RolloutPlan plan,
                 Swings *swings);
