/* A program's output as words, numbers and pauses, one record at a time. A record is a line, or
 * what follows an opening brace up to the next brace, however many lines that takes. */
#pragma once

#include "game/display/alias.h"
#include "game/verify/summary/words.h"
#include "game/verify/verify.h"

enum { RECORD_TOKENS = 256, WORD_BYTES = MAX_LABEL_BYTES + 1, KNOWN_WORDS = 512 };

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
