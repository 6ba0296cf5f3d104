/* Everything, besides its number, that decides how a game goes. */
#pragma once

#include "game/model/board.h"
#include "game/model/random_board.h"
#include "game/model/rules.h"
#include "game/model/strategy.h"

enum {
    MIN_PLAYERS = 2,
    MAX_PLAYERS = 6,
    MAX_LABEL_BYTES = 64,
    MAX_LIMIT = 1000000,
    DEFAULT_BALANCE = 300,
    DEFAULT_BONUS = 100,
    DEFAULT_LIMIT = 1000,
    DEFAULT_GAMES = 300,
};
#define MAX_GAMES UINT64_C(1000000000000)

/* A place in the line-up, which lasts from game to game. */
typedef uint8_t Player;

typedef struct {
    Strategy strategies[MAX_PLAYERS];
    Player count;
    char labels[MAX_PLAYERS][MAX_LABEL_BYTES + 1]; /* empty where the strategy names the player */
} Lineup;

typedef struct {
    uint64_t seed;
    Lineup lineup;
    uint32_t balance, bonus;
    uint32_t limit; /* of rounds, or of turns under LIMIT_TURNS */
    Rules rules;
    RandomBoard random_board;
    const char *board_name;         /* as the user gave it */
    Board board;                    /* unused with a random board */
    uint32_t balances[MAX_PLAYERS]; /* a handicap, by player; 0 where `balance` applies */
    const struct Position *start;   /* a checked position at which every game begins, or NULL */
    const char *start_name;         /* its file, as the user gave it; NULL if it has none */
} Settings;

static inline uint32_t settings_balance(const Settings *settings, Player player)
{
    return settings->balances[player] ? settings->balances[player] : settings->balance;
}

/* Gives each player its own starting balance. `balance` becomes the highest of them. */
void settings_set_balances(Settings *settings, const uint32_t *balances);

static inline bool lineup_has_script(const Lineup *lineup)
{
    for (Player player = 0; player < lineup->count; player++)
        if (lineup->strategies[player].policy.script)
            return true;
    return false;
}

/* The four strategies of the challenge. */
Lineup lineup_default(void);
/* How many players have the condition; `*found` is the last of them. */
int lineup_find(const Lineup *lineup, Condition condition, Player *found);
