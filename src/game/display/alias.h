/* Other people's names for the players: those of --alias, and those that were worked out. */
#pragma once

#include "game/display/roster.h"

enum { MAX_ALIASES = 24 };

/* The values of --alias, each NAME=PLAYER. */
typedef struct {
    const char *texts[MAX_ALIASES];
    size_t count;
} Aliases;

typedef struct {
    PlayerName name; /* in lower case, without accents */
    Player player;
} Alias;

typedef struct {
    Alias items[MAX_ALIASES + MAX_PLAYERS];
    size_t count;
} AliasTable;
