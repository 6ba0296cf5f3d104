/* The @turn, @roll and @end lines of a log. */
#pragma once

#include "game/referee/log/names.h"

typedef struct {
    Names *names;
    bool decimal_comma, decimal_point, grouping_point; /* an amount has had one */
    double highest; /* of the balances so far, and those that the players start with */
    Entry roll;     /* the die of the latest @roll line */
    uint64_t rolls; /* such lines since the last entry */
} TurnLineReader;

typedef enum {
    LINE_OTHER, /* it is one of the program's other lines */
    LINE_ENTRY,
    LINE_ROLL,
    LINE_BROKEN, /* the error says how, but not where */
} LineKind;

/* Changes the text as it reads it. `entry->line` must be set, and the rest of it zero. */
LineKind turn_line_read(TurnLineReader *reader, char *text, Entry *entry, Error *error);
/* These two serve other forms of log too. */
bool turn_line_player(TurnLineReader *reader, const char *name, Entry *entry, Error *error);
bool turn_line_amount(const char *key, double amount, bool is_balance, Money *money, Error *error);
