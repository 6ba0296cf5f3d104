/* What follows each answer to an offer, measured to tell why one of them is better. */
#pragma once

#include "base/stats.h"
#include "game/play/chances.h"

enum { SOON_ROUNDS = 10, OUTLOOK_ROUNDS = 50 };

typedef struct {
    int32_t price;
    /* Whether the player goes bankrupt, first if it buys and then if it passes. */
    Paired out_soon, out_later; /* within SOON_ROUNDS, and within OUTLOOK_ROUNDS */
    /* The mean rent from the square within OUTLOOK_ROUNDS, while the player is in. */
    double own_rent;    /* to the player, if it buys */
    double rivals_rent; /* to the others, if it passes */
    /* How much more the player's other squares bring if it passes. */
    double rent_elsewhere;
} Outlook;

/* For the offer that the match's next turn brings. False if the workers were stopped. */
bool outlook_of(const Match *match, uint32_t games, Workers workers, Outlook *outlook);
