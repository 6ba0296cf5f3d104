/* The one scanner of numbers in people's text, with either decimal mark. It says what is written;
 * each reader decides what it accepts, and what 1.580 means. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

typedef struct {
    const char *end; /* the start of the text if no number is there */
    double value;
    uint64_t digits; /* all of them, without the marks or the exponent */
    bool too_long;   /* for `digits` to hold them */
    int decimals, exponent;
    char group_mark, decimal_mark; /* 0 where it has none */
    bool has_exponent;
    /* As in 1.580 or 1,580. `value` is then one and a bit, and `digits` the other reading. */
    bool may_be_grouped;
} Numeral;

/* Scans the number, without a sign, that starts at `text`. Any of `marks` may group thousands, and
 * a point or a comma among them may start the decimals. */
Numeral numeral_scan(const char *text, const char *marks);
