/* A program's output as words, numbers and pauses, one record at a time. A record is a line, or
 * what follows an opening brace up to the next brace, however many lines that takes. */
#pragma once

#include "game/display/alias.h"
#include "game/verify/verify.h"

enum { RECORD_TOKENS = 256, WORD_BYTES = MAX_LABEL_BYTES + 1, KNOWN_WORDS = 512 };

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

typedef enum {
    TOKEN_WORD = 1 << 0,
    TOKEN_NAME = 1 << 1, /* of a player */
    TOKEN_NUMBER = 1 << 2,
    TOKEN_COLON = 1 << 3, /* or an equals sign or a question mark: the end of a label */
    TOKEN_ASIDE = 1 << 4, /* a bracket */
    TOKEN_PAUSE = 1 << 5, /* a comma, a full stop or a table's rule */
    TOKEN_MARKS = TOKEN_COLON | TOKEN_ASIDE | TOKEN_PAUSE,
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t line;
    Meanings meanings;
    uint64_t hash; /* of a word */
    Player player;
    bool by_number;       /* the player was named as "player 2" */
    PrintedFigure figure; /* "nan" counts as -1, which no answer can be either */
} Token;

typedef struct {
    Token tokens[RECORD_TOKENS];
    int count;
    bool ends_object; /* what follows is about something else */
} Record;

typedef struct {
    char text[WORD_BYTES];
    Meanings meanings;
    Player player;
} KnownWord;

/* Start with the first four fields. */
typedef struct {
    const char *text, *at;
    const Lineup *lineup;
    const AliasTable *aliases; /* may be NULL */
    uint32_t used_aliases;     /* a set of indices */
    size_t newlines;
    bool in_object;
    KnownWord known[KNOWN_WORDS]; /* by hash: a log repeats a few words millions of times */
} Scanner;

/* False at the end of the text. Dates, times, colour codes and the numbers of a list's
 * items are left out. */
bool scanner_next(Scanner *scanner, Record *record);
