/* The properties that a piece of code lists, before it is known which value is which. */
#pragma once

#include "base/error.h"
#include "game/board/code/literal.h"
#include "game/board/entries.h"
#include "game/board/heading.h"

enum { MOST_FIELDS = 64, LEAST_LISTED = SQUARES / 2 };

typedef struct {
    Excerpt key; /* empty for a value that is known by its place */
    const Literal *value;
} PropertyField;

typedef struct {
    size_t line;
    Excerpt key; /* under which the code stores it: a name, a position or a variable */
    int rank;    /* what the key says of its place on the ring */
    PropertyField fields[MOST_FIELDS];
    size_t count;
} ListedProperty;

typedef struct {
    ListedProperty properties[SQUARES + 1];
    size_t count;          /* of those found, kept or not */
    const Literal *sample; /* the first, where each is a group of its own */
} Listing;

/* Fills a zeroed listing, or leaves it empty if the code has no board. */
bool listing_find(const Literal *scope, Listing *listing, BoardEntries *entries, Error *error);

/* What the key says of its value. Of a flag such as `for_sale: true` it says nothing. */
Role field_role(PropertyField field);
/* Whether it stands where an amount would: a number, or something that works one out. */
bool literal_is_amount(const Literal *literal);
/* Always false: the error for a price or a rent that is no literal. */
bool refuse_computed(const Literal *value, Role role, const char *file, Error *error);
