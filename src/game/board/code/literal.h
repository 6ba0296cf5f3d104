/* The literals in a piece of code or JSON, as a tree. It knows no language's grammar, only
 * brackets, commas and keys, and it evaluates nothing. */
#pragma once

#include "game/board/code/lexer.h"

enum { MOST_NESTING = 100 };

typedef enum {
    LITERAL_NUMBER,
    LITERAL_STRING,
    LITERAL_NOTHING,  /* null, None, true and their like */
    LITERAL_NAME,     /* of a variable or a constant; or bare words */
    LITERAL_GROUP,    /* brackets of any kind: a list, an object, a call or a block */
    LITERAL_COMPUTED, /* anything else; its children are the groups within it */
} LiteralKind;

typedef struct Literal Literal;
struct Literal {
    LiteralKind kind;
    Excerpt text;
    Excerpt key;    /* what stands before its : or =, or the index in board[3] = ... */
    Excerpt callee; /* the word before a group */
    size_t line;
    bool listed;   /* a comma parts it from a neighbour */
    bool unclosed; /* the group's own closing bracket never comes */
    Literal *parent, *first, *next;
    size_t children;
    Literal *older; /* all are chained, to be freed, also those that the tree has dropped */
};

typedef struct {
    Literal *root;
    size_t bare_numbers;  /* those outside all brackets, of which a table has many */
    size_t too_deep_line; /* where brackets nest past the limit, or 0 */
    Literal *newest;
} Literals;

/* Any text will do. The tree points into it. */
Literals literals_parse(const char *text);
void literals_free(Literals *literals);
/* The literal after this one in the text, within `root`; NULL after the last. */
const Literal *literal_after(const Literal *literal, const Literal *root);
/* The child with this key; NULL if there is none, or no object. */
const Literal *literal_member(const Literal *object, const char *key);
/* A string's text, or a number's as amount_read() takes it: 1_000.0f is "1000". */
Line literal_text(const Literal *literal);

static inline bool literal_has_key(const Literal *literal)
{
    return literal->key.start != literal->key.end;
}
