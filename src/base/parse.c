#include "base/parse.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/numeral.h"

bool parse_whole(const char *text, uint64_t low, uint64_t high, uint64_t *value)
{
    if (!*text || text[strspn(text, DIGITS)])
        return false;
    errno = 0;
    const uint64_t number = strtoull(text, NULL, 10);
    if (errno != 0 || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool parse_count(const char *text, uint64_t low, uint64_t high, uint64_t *value)
{
    const Numeral numeral = numeral_scan(text, ".,_");
    int zeros = numeral.may_be_grouped ? 0 : numeral.exponent - numeral.decimals;
    /* In 1.000e3 the mark could group thousands or start decimals. */
    const bool unclear = numeral.has_exponent && (numeral.decimals == 3 || numeral.group_mark);
    if (!is_digit(*text) || *numeral.end || numeral.too_long || zeros < 0 || unclear)
        return false;
    uint64_t number = numeral.digits;
    for (; zeros > 0 && number <= high / 10; zeros--)
        number *= 10;
    if (zeros > 0 || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool parse_real(const char *text, double low, double high, double *value)
{
    const Numeral numeral = numeral_scan(text, ".,");
    const bool bare_mark = !numeral.decimal_mark && (*numeral.end == '.' || *numeral.end == ',');
    if (numeral.end == text || numeral.end[bare_mark] || numeral.group_mark ||
        numeral.has_exponent || numeral.value < low || numeral.value > high)
        return false;
    *value = numeral.value;
    return true;
}

bool parse_item(const char **list, char separator, Line *item)
{
    if (!*list)
        return false;
    const char *start = *list + strspn(*list, " ");
    const char *end = start + strcspn(start, (const char[]){separator, '\0'});
    *list = *end ? end + 1 : NULL;
    while (end > start && end[-1] == ' ')
        end--;
    *item = line_format("%.*s", (int)(end - start), start);
    return true;
}

bool parse_is_lost_number(const char *text)
{
    const size_t hashes = strspn(text, "#");
    const char *rest = text + hashes;
    if (hashes != 1)
        return hashes >= 3 && (rest[0] == ',' || rest[0] == ';') && is_digit(rest[1]);
    const size_t capitals = strspn(rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZÚ");
    return strncmp(rest, "N/A", 3) == 0 || strncmp(rest, "N/D", 3) == 0 ||
           (capitals >= 3 && rest[capitals] && strchr("/!?", rest[capitals]));
}
