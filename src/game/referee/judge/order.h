/* Who plays when: each game's order, and the turns that depart from it. */
#pragma once

#include "game/referee/judge/state.h"

/* What the next lines show of the player who has just moved. */
typedef enum {
    PLAYER_PLAYS_AGAIN,
    PLAYER_GONE,         /* the others play on without the player */
    PLAYER_PERHAPS_GONE, /* the player misses a turn, or loses there, and the game soon ends */
    PLAYER_UNCLEAR,      /* the game or the log ends too soon to tell */
} AfterTurn;

/* Seats the players in the order that the game's first lines show. */
void order_open_game(Judge *judge, const Entry *first, Step *step);
void order_check(Judge *judge, const Entry *entry, Step *step);
AfterTurn order_after_turn(const Judge *judge, const Entry *entry);
/* Whether the player of this turn has another among the next lines of its game. */
bool order_moves_again(const Entry *entry);
/* The player who is due before this entry, if the game's next lines have no turn of theirs. Else
 * NOBODY. */
Player order_vanished(const Judge *judge, const Entry *entry);
/* How many players are not out. */
int order_count_in(const Judge *judge);
