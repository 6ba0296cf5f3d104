/* The options that every command of the property game takes. */
#pragma once

#include "cli/option.h"
#include "game/model/position.h"

/* One amount for all, or one for each player. */
typedef struct {
    uint32_t amounts[MAX_PLAYERS];
    Player count; /* 0 unless given */
} Balances;

typedef struct {
    Seed seed;
    const char *board; /* NULL unless given */
    RandomBoard random_board;
    Lineup lineup; /* of nobody unless given */
    Balances balances;
    uint32_t bonus, limit;
    bool bonus_given;
    Rules rules;
    uint32_t rules_given;    /* the set of rules that --rule named */
    const char *position;    /* NULL unless given */
    const char *given;       /* the name of an option that was given, of those with a default */
    const Settings *carried; /* what stands for the defaults, or NULL: see settings_start_from() */
} GameOptions;

#define DEFAULT_GAME_OPTIONS                                                                       \
    {                                                                                              \
        .bonus = DEFAULT_BONUS, .limit = DEFAULT_LIMIT, .rules = {DEFAULT_READINGS},               \
    }

extern const Option GAME_OPTIONS[];
/* --position, for the GameOptions of a command that calls settings_resolve_position(). */
extern const Option POSITION_OPTIONS[];

/* The last two groups of a command whose arguments have a GameOptions named `game`. */
#define GAME_GROUPS(Arguments)                                                                     \
    {N_("Settings:"), SEED_OPTIONS, offsetof(Arguments, game.seed)},                               \
    {                                                                                              \
        NULL, GAME_OPTIONS, offsetof(Arguments, game)                                              \
    }

/* Call it before any option is applied: those that are not given then keep what `settings` have,
 * which must last until they are resolved. */
void settings_start_from(GameOptions *options, const Settings *settings);
/* Draws the seed and reads the board. A human is refused unless the command `can_ask`. */
bool settings_resolve(const GameOptions *options, bool can_ask, Settings *settings, Error *error);
/* Reads any --position into `*storage`, which must last as long as the settings. */
bool settings_resolve_position(const GameOptions *options, Settings *settings, Position *storage,
                               Error *error);
/* The name of one of these options that the user gave, or NULL if none. */
const char *settings_option_given(const GameOptions *options);
