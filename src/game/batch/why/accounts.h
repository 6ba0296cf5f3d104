/* Where each player's money came from and went, over many games. This needs every turn reported,
 * so it is far slower than a batch, and is worked out only when someone asks. */
#pragma once

#include "game/play/batch.h"
#include "game/play/lengths.h"

/* A few very long games swamp the sums of whole games. They cannot swamp those of the opening. */
enum { OPENING_ROUNDS = 30 };

typedef enum {
    ITEM_BOUGHT,
    ITEM_SPENT,
    ITEM_RENT_RECEIVED,
    ITEM_RENT_PAID,
    ITEM_BONUSES,
    ITEM_COUNT
} Item;

typedef enum { PERIOD_OPENING, PERIOD_WHOLE, PERIOD_COUNT } Period;

typedef struct {
    double sums[PERIOD_COUNT][ITEM_COUNT]; /* over the games */
    Lengths bankruptcies;                  /* the rounds in which it went out */
    uint64_t bankrupt_to[MAX_PLAYERS + 1]; /* by whom it owed, or NOBODY */
} PlayerAccount;

/* Start from all zeros. It owns no memory. */
typedef struct {
    Tally tally;
    PlayerAccount of[MAX_PLAYERS];
} Accounts;

/* As batch_run(), and it adds the games to `*total` before each visit. */
bool accounts_run(const Settings *settings, Span games, Workers workers, Accounts *total,
                  BatchVisitor *visit, void *context);

/* The last round of the opening. */
uint32_t accounts_opening_end(const Settings *settings);
/* For a game. */
double accounts_mean(const Accounts *accounts, Player player, Period period, Item item);
/* The rent of the opening for each 100 spent in it; NAN if nothing was spent. */
double accounts_return(const Accounts *accounts, Player player);
/* The share of the games in which the player has gone bankrupt by the end of that round. */
double accounts_out_by(const Accounts *accounts, Player player, uint32_t round);
/* Whose rent ends the player's game most often; NOBODY if no one's does. */
Player accounts_main_creditor(const Accounts *accounts, Player player);
