/* Every number of a program's output that seems to be an answer, with what it answers. */
#pragma once

#include "game/verify/summary/read.h"

enum {
    MAX_FACTS = 1000000,
    NO_WINNER = MAX_PLAYERS, /* such as "Timeout" or "None" */
    UNKNOWN_WINNER,          /* a name that is no known player's */
};

typedef struct {
    Answer answer;
    Player player; /* for the wins and the winner, who may be one of the two above */
    PrintedFigure figure;
    size_t line;
    uint64_t label; /* a hash of its words: alike in each line of a log, and in each run */
    bool weak;      /* it counts only where nothing else gives the answer */
    bool says_percent, says_wins; /* what its label calls it */
    bool loosely_tied;            /* to its player: by a number, or from another line */
} PrintedFact;

typedef struct {
    PrintedFact *items;
    size_t count;
    uint32_t used_aliases; /* a set of indices */
} PrintedFacts;

/* False past MAX_FACTS. The caller frees `items` either way. */
bool facts_find(const char *text, const Settings *settings, const AliasTable *aliases,
                PrintedFacts *facts);
