/* A log shows only each player's balance. This finds what must have happened in a turn to give it:
 * what the rules make due, or else the likeliest departure from that. */
#pragma once

#include "game/referee/judge/moves.h"
#include "game/referee/judge/order.h"

/* A logged turn whose move has been checked, and whose money is being judged. */
typedef struct {
    Judge *judge;
    Step *step;
    Player player;
    LoggedMove move;
    AfterTurn after;
    LoggedPlayer *account;
    LoggedSquare *place; /* NULL if its price or rent is not known */
} LoggedLanding;

/* What a player paid for on a square. */
typedef enum { PAID_NOTHING, PAID_PRICE, PAID_RENT, PAID_OTHER } Payment;

/* What the engine is told before it plays a turn. */
typedef struct {
    Money balance; /* before the turn */
    bool lap;
    Money more_bonus; /* beyond what a lap should pay */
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
} TurnExplanation;

/* The engine's turn, for the step's player and square. `judge->match` is left just after it. */
Turn explain_play(const LoggedLanding *landing, Premise premise);
/* What the rules make due, with the coin that fits the log best. Its payment is PAID_OTHER unless
 * it gives the logged balance. */
TurnExplanation explain_due(const LoggedLanding *landing);
/* The likeliest explanation. Its payment is PAID_OTHER if there is none. */
TurnExplanation explain_search(const LoggedLanding *landing);
/* Whether buying the square would change the buyer's balance. */
bool explain_purchase_shows(const LoggedLanding *landing);
/* The faults that the program always commits, and has the chance to in this turn. */
Faults explain_expected(const LoggedLanding *landing);
