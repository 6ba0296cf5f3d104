/* What players and squares are called. */
#pragma once

#include "base/text.h"
#include "game/model/settings.h"

typedef struct {
    char text[96];
} PlayerName;

typedef struct {
    Player count;
    PlayerName ids[MAX_PLAYERS];   /* in English, for data formats */
    PlayerName names[MAX_PLAYERS]; /* in the user's language */
    char letters[MAX_PLAYERS][2];  /* each different, as a string */
} Roster;

Roster roster_of(const Lineup *lineup);
/* A strategy as --players takes it. */
Line strategy_entry(const Strategy *strategy);
/* Its own name, or else its number. */
Line square_name(const Settings *settings, int square);
/* Its number, name, price and rent. */
Line square_terms(const Settings *settings, const Prices *prices, int square);
