#include "game/verify/summary/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

enum { MOST_DIGITS = 40 };

static bool is_group(const char *text, char mark)
{
    return text[0] == mark && strspn(text + 1, DIGITS) == 3;
}

/* The end of the whole part. One group alone, as in 1.580, may be decimals and is not taken. */
static const char *whole_end(const char *text, bool in_csv)
{
    const char *first = text + strspn(text, DIGITS);
    const char mark = *first;
    if (first - text > 3 || text[0] == '0' || (mark != '.' && (mark != ',' || in_csv)))
        return first;
    const char *end = first;
    while (is_group(end, mark))
        end += 4;
    const bool has_decimals = *end == (mark == '.' ? ',' : '.') && is_digit(end[1]) && !in_csv;
    return end - first > 4 || has_decimals ? end : first;
}

static size_t decimals_at(const char *mark, bool in_csv)
{
    if (*mark != '.' && (*mark != ',' || in_csv))
        return 0;
    const size_t count = strspn(mark + 1, DIGITS);
    const char *end = mark + 1 + count;
    /* In 26,37,15 and in 78,26.0 the commas part numbers. */
    return *mark == ',' && (*end == ',' || *end == '.') && is_digit(end[1]) ? 0 : count;
}

static const char *scan_exponent(const char *text, PrintedFigure *figure)
{
    if ((*text != 'e' && *text != 'E') || (text[1] != '+' && text[1] != '-') ||
        strspn(text + 2, DIGITS) != 2)
        return text;
    const int exponent = (int)strtol(text + 1, NULL, 10);
    figure->value *= pow(10, exponent);
    figure->decimals = CLAMP(figure->decimals - exponent, 0, MOST_DECIMALS);
    return text + 4;
}

const char *number_scan(const char *text, bool in_csv, Token *token)
{
    const char *mark = whole_end(text, in_csv);
    const size_t decimals = decimals_at(mark, in_csv);
    const char *end = decimals ? mark + 1 + decimals : mark;
    char plain[MOST_DIGITS + 1] = "";
    size_t length = 0;
    for (const char *at = text; at < end && length < MOST_DIGITS; at++)
        if (is_digit(*at) || at == mark)
            plain[length++] = (char)(at == mark ? '.' : *at);
    token->kind = TOKEN_NUMBER;
    token->figure = (PrintedFigure){
        .given = true, .value = strtod(plain, NULL), .decimals = (int)MIN(decimals, MOST_DECIMALS)};
    token->maybe_thousands = decimals == 3 && mark - text <= 3 && text[0] != '0';
    end = scan_exponent(end, &token->figure);
    const char *sign = end + strspn(end, " ");
    sign += strncmp(sign, "\u00A0", 2) == 0 ? 2 : 0;
    token->figure.is_percent = *sign == '%';
    return *sign == '%' ? sign + 1 : end;
}

const char *number_skip_stamp(const char *text)
{
    if (text[0] == '0' && text[1] == 'x')
        return text + strspn(text, DIGITS "xabcdefABCDEF");
    const char *first = text + strspn(text, DIGITS);
    if (!*first || !strchr(":-/.", *first) || !is_digit(first[1]))
        return text;
    const char *second = first + 1 + strspn(first + 1, DIGITS);
    const bool three_parts = *second == *first && is_digit(second[1]) && !is_group(first, '.');
    return *first == ':' || three_parts ? text + strspn(text, DIGITS ":-/.,TZ+") : text;
}
