/* One line of a solution's log, as data. */
#pragma once

#include "game/model/match.h"

/* In thousandths, so that the rules engine, which counts in whole numbers, can judge cents. */
typedef int64_t Money;

enum {
    MONEY_UNIT = 1000,
    /* As a Player: somebody, or nobody, but the log does not show which. */
    UNKNOWN = NOBODY + 1,
    /* How many entries the judge may read past the one that it is judging. */
    LOOKAHEAD = 64,
};

typedef enum {
    ENTRY_TURN,
    ENTRY_END,
    ENTRY_CRASH,  /* a traceback, after a turn */
    ENTRY_NO_END, /* stands for an end that is missing; it is a copy of the next game's first turn
                   */
    ENTRY_CUT,    /* stands after the last entry of a log */
} EntryType;

/* The keys that a line may leave out, as a set. */
enum {
    KEY_DIE = 1 << 0,
    KEY_PRICE = 1 << 1,
    KEY_RENT = 1 << 2,
    KEY_OWNER = 1 << 3,
    KEY_WINNER = 1 << 4,
};

typedef struct {
    uint64_t line; /* 0 where there is no entry */
    Money balance;
    int32_t price, rent; /* as Money */
    int32_t die, square; /* the square as the program numbers it */
    uint8_t type;        /* an EntryType */
    uint8_t keys;        /* those that the line has */
    Player player;       /* who moved; at an end, the winner or NOBODY */
    Player owner;        /* or NOBODY */
    bool wiped;          /* it looks like a loser whose square and balance have been cleared */
} Entry;

static inline bool entry_has(const Entry *entry, unsigned keys)
{
    return (entry->keys & keys) == keys;
}
