/* What the words of a printed summary mean. */
#pragma once

#include "game/model/settings.h"

typedef enum {
    WORD_UNKNOWN = 1 << 0,
    WORD_FILLER = 1 << 1, /* changes no label's meaning: "the", "total" */
    WORD_OF = 1 << 2,     /* may bring in the number of games: "of 300" */
    WORD_PER = 1 << 3,
    WORD_AND = 1 << 4,
    WORD_NOT = 1 << 5,
    WORD_MOST = 1 << 6,
    WORD_BEST = 1 << 7,
    WORD_WINS = 1 << 8,
    WORD_PERCENT = 1 << 9,
    WORD_GAME = 1 << 10,
    WORD_GAMES = 1 << 11,
    WORD_ROUNDS = 1 << 12,
    WORD_TURNS = 1 << 13,
    WORD_UNITS = WORD_ROUNDS | WORD_TURNS,
    WORD_LENGTH = 1 << 14,
    WORD_MEAN = 1 << 15,
    WORD_TIMEOUT = 1 << 16,
    WORD_LIMIT = 1 << 17,   /* means a timeout only in some sentences */
    WORD_TIME = 1 << 18,    /* the first half of "time out" */
    WORD_OUT = 1 << 19,     /* and the second */
    WORD_SECONDS = 1 << 20, /* any unit of time */
    WORD_ITEM = 1 << 21,    /* a number after it is only a number: "question 2" */
    WORD_PLAYER = 1 << 22,  /* the word "player" itself */
    WORD_FOREIGN = 1 << 23, /* of something that is none of the answers: "balance", "median" */
    WORD_NONE = 1 << 24,    /* zero, in words */
    WORD_PLURAL = 1 << 25,  /* "timeouts" are counted, where "timeout" may be the limit */
    WORD_TOTAL = 1 << 26,
    WORD_ONE = 1 << 27, /* the bits above it are two, three and four */
} Meaning;

/* A set of meanings. */
typedef uint32_t Meanings;

/* Both take a word, not empty, in lower case without accents. */
Meanings word_meanings(const char *word);
/* The one player that the word names, by label or by strategy; else MAX_PLAYERS. */
Player word_player(const char *word, const Lineup *lineup);
