/* Where each player's money came from and went, over many games. This needs every turn reported,
 * so it is far slower than a batch, and is worked out only when someone asks. */
#pragma once

#include "base/parallel.h"
#include "game/play/lengths.h"
#include "game/play/tally.h"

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

typedef struct {
    double whole[ITEM_COUNT], opening[ITEM_COUNT]; /* sums over the games */
    Lengths bankruptcies;                          /* the rounds in which it went out */
    uint64_t bankrupt_to[MAX_PLAYERS + 1];         /* by whom it owed, or NOBODY */
} PlayerAccount;

/* Start from all zeros. It owns no memory. */
typedef struct {
    Tally tally;
    PlayerAccount of[MAX_PLAYERS];
} Accounts;

/* Gets the accounts and the outcomes of the games of `span`, in order. */
typedef void AccountsVisitor(void *context, Span span, const Accounts *part,
                             const Outcome *outcomes);

/* False if the workers were stopped. */
bool accounts_run(const Settings *settings, Span games, Workers workers, AccountsVisitor *visit,
                  void *context);
void accounts_merge(Accounts *total, const Accounts *part);

/* The last round of the opening. */
uint32_t accounts_opening_end(const Settings *settings);
/* For a game: in its opening, or in the whole of it. */
double accounts_opening_mean(const Accounts *accounts, Player player, Item item);
double accounts_whole_mean(const Accounts *accounts, Player player, Item item);
/* The rent of the opening for each 100 spent in it; NAN if nothing was spent. */
double accounts_return(const Accounts *accounts, Player player);
/* The share of the games in which the player has gone bankrupt by the end of that round. */
double accounts_out_by(const Accounts *accounts, Player player, uint32_t round);
/* Whose rent ends the player's game most often; NOBODY if no one's does. */
Player accounts_main_creditor(const Accounts *accounts, Player player);
