/* The kind of mistake that a player keeps making, if there is one. */
#pragma once

#include "game/review/grade.h"

/* The offers that a habit is about. Dear ones cost more than half of the board's squares do. */
typedef enum { OFFERS_ANY, OFFERS_DEAR, OFFERS_CHEAP, OFFERS_COUNT } OfferKind;

typedef struct {
    bool found;
    bool buys; /* where passing is better; or else it passes where buying is */
    OfferKind kind;
    size_t mistakes, offers; /* of those that called for the other answer */
} Habit;

/* From one player's sorted grades. A square counts once in a match, at its worst. */
Habit habit_find(const Grade *grades, size_t count);
