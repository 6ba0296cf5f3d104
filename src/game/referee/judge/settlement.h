/* What the parts that judge a turn's money share. */
#pragma once

#include "game/referee/judge/explain.h"

/* One turn, while it is being settled. */
typedef struct {
    Judge *judge;
    Step *step;
    Move move;
    Fate fate;
    Account *account;
    Place *place; /* NULL if its price or rent is not known */
} Settlement;

/* bankruptcy.c */
/* Whether the engine would put out a player who is left with this balance. */
bool bankruptcy_is_due(const Settlement *settlement, Money balance);
/* Puts the player out if the log does. True if the log agrees with `bankrupt`. */
bool bankruptcy_check(const Settlement *settlement, bool bankrupt);

/* cases.c: notes which edges of the rules an explained turn has tested, and its coin. */
void cases_count(const Settlement *settlement, const Explanation *found);
