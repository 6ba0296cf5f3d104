/* The one match that a command is about: a saved file, or else what the options describe. */
#pragma once

#include "game/commands/options/settings.h"
#include "game/watch/saved_match.h"

/* Put it first in a command's arguments, where the operand expects it. */
typedef struct {
    const char *file;         /* NULL unless given */
    uint64_t number;          /* of the game; 0 unless given */
    const char *dice, *coins; /* a list or the name of a file; NULL unless given */
    GameOptions game;
} MatchChoice;

extern const Option MATCH_OPERAND;
extern const Option GAME_NUMBER_OPTIONS[]; /* --game alone, for a uint64_t */
extern const Option DRAWS_OPTIONS[];       /* --dice and --coins */

/* The last groups of such a command. */
#define MATCH_GROUPS                                                                               \
    {NULL, GAME_NUMBER_OPTIONS, offsetof(MatchChoice, number)}, {NULL, DRAWS_OPTIONS, 0},          \
        {NULL, POSITION_OPTIONS, offsetof(MatchChoice, game)}, GAME_GROUPS(MatchChoice)

/* A new match with a human is refused unless the command `can_ask`. Either way, end with
 * saved_match_free(). */
bool match_choice_load(const MatchChoice *choice, bool can_ask, SavedMatch *match, Error *error);
