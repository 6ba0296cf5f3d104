/* A log shows only each player's balance. This finds what must have happened in a turn to give it:
 * what the rules make due, or else the likeliest departure from that. */
#pragma once

#include "game/referee/judge/judge.h"

/* What a player paid for on a square. */
typedef enum { PAID_NOTHING, PAID_PRICE, PAID_RENT, PAID_OTHER } Payment;

/* How a turn is put to the engine. */
typedef struct {
    Money balance; /* before the turn */
    bool lap;
    Money more_bonus; /* than is due for it */
    Player owner;     /* of the square; NOBODY, or UNKNOWN for some other player */
    bool coin;
} Premise;

typedef struct {
    Premise premise;
    Turn turn; /* what the engine makes of the premise */
    bool tossed;
    Payment payment;
    Faults faults;
    int cost;
    bool ambiguous; /* another explanation is as good, and leaves the square with another owner */
} Explanation;

/* The engine's turn, for the step's player and square. `judge->match` is left just after it. */
Turn explain_play(Judge *judge, const Step *step, int place, Premise premise);
/* What the rules make due, with the coin that fits the log best. Its payment is PAID_OTHER unless
 * it gives the logged balance. */
Explanation explain_due(Judge *judge, const Step *step, Move move);
/* The likeliest explanation. Its payment is PAID_OTHER if there is none. */
Explanation explain_search(Judge *judge, const Step *step, Move move, Fate fate);
/* The faults that the program always commits, and has the chance to in this turn. */
Faults explain_expected(const Judge *judge, const Step *step, Move move);
