/* What a column's heading, or a JSON key, says that it holds. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A heading with several key words has the role that comes last here: "preço do aluguel". */
typedef enum { ROLE_OTHER, ROLE_NAME, ROLE_PRICE, ROLE_RENT, ROLE_COUNT } Role;

Role heading_role(const char *heading);
/* The same, but it knows a bare "value" too, and spellings from code such as sellValue. */
Role heading_key_role(const char *key);
/* Whether it names an amount and no more: "base rent" does, and "rent collected" does not. */
bool heading_is_plain(const char *key);
/* Whether a word only joins or qualifies key words, as in "valor do aluguel". */
bool heading_is_filler(const char *word);
bool heading_is_position(const char *heading);
/* Whether the words are those of a row of totals, averages or extremes. */
bool heading_is_summary(const char *text);

/* Which of several headings get each role. Start from all zeros. */
typedef struct {
    size_t count[ROLE_COUNT]; /* of those with the best claim: "Price" beats "House cost" */
    size_t first[ROLE_COUNT];
    int strength[ROLE_COUNT];
    bool name_both; /* a price and a rent */
} Headings;

void headings_offer(Headings *headings, const char *heading, size_t index);

/* What running text says about the order of the amounts. */
typedef struct {
    bool rent_first;  /* it mentions a price after a rent */
    bool clear;       /* and says nothing else that could change the meaning */
    bool price_first; /* it mentions a rent after a price */
} StatedOrder;

StatedOrder heading_stated_order(const char *text);
