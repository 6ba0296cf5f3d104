/* What players and squares are called. */
#pragma once

#include "base/error.h"
#include "game/model/settings.h"

typedef struct {
    char text[128]; /* holds every condition at once, each with its highest value */
} PlayerName;

typedef struct {
    Player count;
    PlayerName ids[MAX_PLAYERS];   /* in English, for data formats */
    PlayerName names[MAX_PLAYERS]; /* in the user's language */
    char letters[MAX_PLAYERS][2];  /* each different, as a string */
    Player you;                    /* who is spoken to; MAX_PLAYERS, which is NOBODY, if none is */
} Roster;

/* A human with this label is spoken to, in the user's language. */
#define YOU_LABEL "you"

Roster roster_of(const Lineup *lineup);
/* The player that a person means by `name`: a label or an entry in either language, a place in
 * the line-up from 1, or a condition that only one player has. Anything else is a usage error. */
bool roster_find(const Lineup *lineup, const char *name, Player *player, Error *error);
/* A strategy as --players takes it. */
Line strategy_entry(const Strategy *strategy);
/* The same, after the player's label if it has one. */
Line player_entry(const Lineup *lineup, Player player);
/* Its own name, or else its number. */
Line square_name(const Settings *settings, int square);
/* Its number, name, price and rent. */
Line square_terms(const Settings *settings, const Prices *prices, int square);
