/* The options that every command of the property game takes. */
#pragma once

#include "cli/option.h"
#include "game/model/settings.h"

typedef struct {
    Seed seed;
    const char *board; /* NULL unless given */
    RandomBoard random_board;
    Lineup lineup; /* of nobody unless given */
    uint32_t balance, bonus, limit;
    Rules rules;
} GameOptions;

#define DEFAULT_GAME_OPTIONS                                                                       \
    {                                                                                              \
        .balance = DEFAULT_BALANCE, .bonus = DEFAULT_BONUS, .limit = DEFAULT_LIMIT,                \
        .rules = {DEFAULT_READINGS},                                                               \
    }

extern const Option GAME_OPTIONS[];

/* The last two groups of a command whose arguments have a GameOptions named `game`. */
#define GAME_GROUPS(Arguments)                                                                     \
    {N_("Settings:"), SEED_OPTIONS, offsetof(Arguments, game.seed)},                               \
    {                                                                                              \
        NULL, GAME_OPTIONS, offsetof(Arguments, game)                                              \
    }

/* Draws the seed and reads the board. A human is refused unless the command `can_ask`. */
bool settings_resolve(const GameOptions *options, bool can_ask, Settings *settings, Error *error);
