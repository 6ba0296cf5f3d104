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
} Field;

typedef struct {
    size_t line;
    Excerpt key; /* under which the code stores it: a name, a position or a variable */
    int rank;    /* what the key says of its place on the ring */
    Field fields[MOST_FIELDS];
    size_t count;
} Property;

typedef struct {
    Property properties[SQUARES + 1];
    size_t count;          /* of those found, kept or not */
    const Literal *sample; /* the first, where each is a group of its own */
} Listing;

/* Each fills a zeroed listing, or leaves it empty if the code has no board of its kind. This one
 * looks for a group for each property: calls, objects or tuples. */
bool listing_of_records(const Literal *root, Listing *listing, BoardEntries *entries, Error *error);
/* For a list of prices beside a list of rents. */
bool listing_of_lists(const Literal *root, Listing *listing, const char *file, Error *error);
/* For keys and values with no brackets around each property, as in YAML. */
void listing_of_keys(const Literal *root, Listing *listing);

/* Works out the name, price and rent of each property. */
bool listing_to_entries(Listing *listing, const Literal *root, BoardEntries *entries, Error *error);

/* What the key says of its value. Of a flag such as `for_sale: true` it says nothing. */
Role field_role(Field field);
/* Whether it stands where an amount would: a number, or something that works one out. */
bool literal_is_amount(const Literal *literal);
/* Always false: the error for a price or a rent that is no literal. */
bool refuse_computed(const Literal *value, Role role, const char *file, Error *error);
