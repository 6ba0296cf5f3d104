#include "game/verify/summary/number.h"

#include <math.h>
#include <string.h>

#include "base/numeral.h"
#include "base/parse.h"

/* Far above any answer, and low enough that sums stay finite. */
static const double LARGEST_FIGURE = 1e100;

/* Reads the number at `text`, with its percent sign, and returns its end. */
const char *number_scan(const char *text, bool in_csv, Token *token)
{
    Numeral numeral = numeral_scan(text, in_csv ? "." : ".,");
    /* In 26,37,15 and in 78,26.0 the commas part numbers. */
    if (numeral.decimal_mark == ',' && (*numeral.end == ',' || *numeral.end == '.') &&
        is_digit(numeral.end[1]))
        numeral = numeral_scan(text, ".");
    const char *sign = numeral.end + strspn(numeral.end, " ");
    sign += strncmp(sign, "\u00A0", 2) == 0 ? 2 : 0;
    token->kind = TOKEN_NUMBER;
    token->maybe_thousands = numeral.may_be_grouped;
    token->figure =
        (PrintedFigure){.given = true,
                        .is_percent = *sign == '%',
                        .value = fmin(numeral.value, LARGEST_FIGURE),
                        .decimals = CLAMP(numeral.decimals - numeral.exponent, 0, MOST_DECIMALS)};
    return *sign == '%' ? sign + 1 : numeral.end;
}

const char *number_skip_stamp(const char *text)
{
    if (text[0] == '0' && text[1] == 'x')
        return text + strspn(text, DIGITS "xabcdefABCDEF");
    const char *first = text + strspn(text, DIGITS);
    if (!*first || !strchr(":-/.", *first) || !is_digit(first[1]))
        return text;
    const char *second = first + 1 + strspn(first + 1, DIGITS);
    const bool three_parts =
        *second == *first && is_digit(second[1]) && numeral_scan(text, ".").group_mark != '.';
    return *first == ':' || three_parts ? text + strspn(text, DIGITS ":-/.,TZ+") : text;
}
