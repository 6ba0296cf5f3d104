/* A program's words and marks in a row, each knowing its brackets and its statement. Like the
 * lexer, it knows only what the common languages share. */
#pragma once

#include "game/board/code/lexer.h"

typedef struct Symbol Symbol;
struct Symbol {
    LexemeKind kind; /* every assignment binds, also += and ++; no comparison does */
    Excerpt text;
    Excerpt name; /* of a word, without its dot; of a string, without its quotes */
    size_t line, indent;
    bool is_member;     /* as b is in a.b and in a["b"] */
    Symbol *outer;      /* the bracket that it stands in; NULL outside all */
    Symbol *partner;    /* of a bracket; one that lacks it is its own */
    Symbol *item;       /* the first since the latest comma, break or opening bracket */
    Symbol *parameters; /* their bracket, where this word names a function that is defined here */
    bool declares;      /* the bracket of such parameters */
    bool is_block;      /* a brace that holds statements, and not values */
};

typedef struct {
    Symbol *symbols; /* the first is a break on line 0, and the last is the end */
    size_t count;
} Program;

/* It points into the text. The caller frees `symbols`. */
Program program_parse(const char *text);
/* The name of a function that a call of `callee` may run: the next `after` one, or the first for
 * NULL. NULL past the last. */
Symbol *program_definition(const Program *program, const Symbol *callee, const Symbol *after);

/* Whether a word or a mark is among `texts`, each of which stands between spaces. */
bool symbol_is(const Symbol *symbol, const char *texts);
/* The one before it within the same brackets. */
Symbol *symbol_before(Symbol *symbol);
/* The comma, break or closing bracket that ends its item. */
Symbol *symbol_item_end(Symbol *symbol);
/* The first of `texts` from `symbol` to the end of its item, outside brackets; else NULL. */
Symbol *symbol_find(Symbol *symbol, const char *texts);
/* The first of the chain, such as a.b[i].c(), that it ends. */
Symbol *symbol_chain(Symbol *symbol);
/* The word that a bracket belongs to, as in f(, List<T>( and Lot{; else NULL. */
Symbol *symbol_callee(Symbol *bracket);
/* The last on its line or on those below that are indented further, or are within its brackets. */
Symbol *symbol_body_end(Symbol *symbol);
/* The name of the innermost function in whose body it stands; else NULL. */
Symbol *symbol_function(Symbol *symbol);
/* The word that an assignment or a key gives its value to; else NULL. */
Symbol *symbol_target(Symbol *binder);
/* What assigns to the expression from `first` to `last`, as = and ++ do; else NULL. */
Symbol *symbol_assigning(Symbol *first, Symbol *last);
/* Whether it is in the test of an `if`. */
bool symbol_in_condition(Symbol *symbol);
/* The item that it stands in, on one line and, if that is long, by its two ends. */
Line symbol_item_text(const Symbol *symbol);

/* As against in a list, an object or a call. */
static inline bool symbol_in_statement(const Symbol *symbol)
{
    return !symbol->outer || symbol->outer->is_block;
}
