/* The properties that a piece of code lists, before it is known which value is which. */
#pragma once

#include "base/error.h"
#include "game/board/code/literal.h"
#include "game/board/columns.h"
#include "game/board/entries.h"
#include "game/board/heading.h"

enum { MOST_FIELDS = MOST_COLUMNS, LEAST_LISTED = SQUARES / 2 };

typedef struct {
    size_t line;
    Excerpt key; /* under which the code stores it: a name, a position or a variable */
    int rank;    /* what the key says of its place on the ring */
    Literal fields[MOST_FIELDS]; /* copies, so that one without a key can be given one */
    size_t count;
} ListedProperty;

typedef struct {
    ListedProperty properties[SQUARES + 1];
    size_t count;          /* of those found, kept or not */
    const Literal *sample; /* the first, where each is a group of its own */
} Listing;

/* Fills a zeroed listing, or leaves it empty if the code has no board. */
bool listing_find(const Literal *scope, Listing *listing, BoardEntries *entries, Error *error);
/* Gives a key to each amount that has none: from a header or a constructor's parameters if the
 * code has them, and else from the numbers themselves. */
bool listing_name_places(Listing *listing, const Literal *root, const char *file, Error *error);
/* No code is run, so the amounts stand only if all else that touches them is known to leave them
 * alone. False, with the line, at the first thing that may not. */
bool listing_check_usage(const Listing *listing, const char *text, const char *file, Error *error);

/* What the key says of its value. Of a flag such as `for_sale: true` it says nothing. */
Role field_role(const Literal *field);
/* Whether it is a number in quotes. */
bool literal_is_quoted_amount(const Literal *literal);
/* Whether it stands where an amount would: a number, or something that works one out. */
bool literal_is_amount(const Literal *literal);
/* Always false: the error for a price or a rent that is no literal. */
bool refuse_computed(const Literal *value, Role role, const char *file, Error *error);
