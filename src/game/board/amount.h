/* Whole amounts of money, as people write them in Brazil and in the United States. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    AMOUNT_OK,
    AMOUNT_MISSING,
    AMOUNT_MALFORMED,
    AMOUNT_NEGATIVE,
    AMOUNT_HAS_CENTS,
    AMOUNT_TOO_LARGE,
} AmountFault;

typedef struct {
    AmountFault fault;
    int32_t value;
    char decimal_mark; /* '.' or ',' if the text shows which one it uses, else 0 */
    /* The mark in "1.200" or "1,200": read as grouping, which other amounts may contradict. */
    char lone_mark;
    bool has_currency;
} Amount;

Amount amount_read(const char *text);
/* Whether a text was meant as a number, well formed or not: it has digits, and no words. */
bool amount_intended(const char *text);
/* Whether a text is only a currency's sign or name. */
bool amount_is_currency(const char *text);
