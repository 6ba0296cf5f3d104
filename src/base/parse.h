/* Strict reading of what people type: the whole text, or nothing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

#define DIGITS "0123456789"

/* Unlike isdigit(), it takes any char, and costs no call. */
static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Digits only, from `low` to `high`. */
bool parse_whole(const char *text, uint64_t low, uint64_t high, uint64_t *value);
/* The same, also as people write large numbers: 1.000, 1,000,000, 1_000, 1e6 or 2.5e6. */
bool parse_count(const char *text, uint64_t low, uint64_t high, uint64_t *value);
/* Digits with at most one decimal point or comma, from `low` to `high`. */
bool parse_real(const char *text, double low, double high, double *value);
/* Takes the text up to the next `separator` off the front of `*list`, without the spaces around
 * it. After the last item `*list` is NULL, and the next call is false. */
bool parse_item(const char **list, char separator, Line *item);
/* Whether `text` starts with what a spreadsheet puts where a number was lost, such as #N/A, #NÚM!
 * or a cell of ###. It looks like a comment, but must not be passed over. */
bool parse_is_lost_number(const char *text);
