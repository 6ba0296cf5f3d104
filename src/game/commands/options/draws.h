/* The options that choose one match, and give it dice and coins. */
#pragma once

#include "cli/option.h"
#include "game/watch/given.h"

typedef struct {
    uint64_t game;
    const char *dice, *coins; /* a list or the name of a file; NULL unless given */
} MatchOptions;

/* --game alone, for a uint64_t. */
extern const Option GAME_NUMBER_OPTIONS[];
/* --dice and --coins, for a MatchOptions. */
extern const Option DRAWS_OPTIONS[];

/* Free `*owned` either way. */
bool given_load(const MatchOptions *options, OwnedDraws *owned, Error *error);
