/* The one match that a command is about: a saved file, or else what the options describe. */
#pragma once

#include "game/commands/options/draws.h"
#include "game/commands/options/settings.h"
#include "game/watch/saved_match.h"

/* Put it first in a command's arguments, where the operand expects it. */
typedef struct {
    const char *file;   /* NULL unless given */
    MatchOptions match; /* its game is 0 unless given */
    GameOptions game;
} MatchChoice;

extern const Option MATCH_OPERAND;

/* The last groups of such a command. */
#define MATCH_GROUPS                                                                               \
    {NULL, GAME_NUMBER_OPTIONS, offsetof(MatchChoice, match.game)},                                \
        {NULL, DRAWS_OPTIONS, offsetof(MatchChoice, match)},                                       \
        {NULL, POSITION_OPTIONS, offsetof(MatchChoice, game)}, GAME_GROUPS(MatchChoice)

/* A new match with a human is refused unless the command `can_ask`. Either way, end with
 * saved_match_free(). */
bool match_choice_load(const MatchChoice *choice, bool can_ask, SavedMatch *match, Error *error);
