/* The tokens that JSON and the common programming languages share. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* A stretch of the source. */
typedef struct {
    const char *start, *end;
} Excerpt;

typedef enum {
    LEXEME_END,
    LEXEME_NUMBER,
    LEXEME_STRING, /* with its quotes */
    LEXEME_WORD,   /* with its dots, as in self.board */
    LEXEME_OPEN,
    LEXEME_CLOSE,
    LEXEME_COMMA,
    LEXEME_BREAK, /* a semicolon, or a newline that ends a statement */
    LEXEME_BIND,  /* what stands between a key and its value, such as : or = */
    LEXEME_OPERATOR,
} LexemeKind;

typedef struct {
    LexemeKind kind;
    Excerpt text;
    size_t line;
} Lexeme;

/* Start with the text at `at`, line 1 and a break as the latest lexeme. */
typedef struct {
    const char *at;
    size_t line;
    Lexeme latest;
} Lexer;

/* Sets `latest`. Comments and Markdown's fences are passed over. */
void lexer_next(Lexer *lexer);

/* As it stands, or, for a string, what its quotes and escapes stand for. */
Line excerpt_text(Excerpt excerpt);
bool excerpt_equals(Excerpt one, Excerpt other);
/* What follows a word's last dot or ::. */
Excerpt excerpt_name(Excerpt word);
/* Whether it is, in any case, among `words`, each of which stands between spaces. */
bool excerpt_among(Excerpt excerpt, const char *words);
/* The same for its name. */
bool excerpt_is(Excerpt excerpt, const char *words);
