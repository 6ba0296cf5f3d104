#include "base/parse.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

/* Groups of three digits, all after the same mark, that follow one to three digits. */
static bool remove_grouping(const char *text, Line *digits)
{
    const size_t first = strspn(text, DIGITS);
    const char mark = text[first];
    if (first < 1 || first > 3 || text[0] == '0' || !mark || !strchr(".,_", mark))
        return false;
    *digits = line_format("%.*s", (int)first, text);
    for (text += first; *text == mark && strspn(text + 1, DIGITS) == 3; text += 4)
        line_append(digits, "%.3s", text + 1);
    return *text == '\0';
}

/* Three decimals could be a group instead, so 1.000e3 is left to be refused. */
static bool remove_exponent(const char *text, Line *digits)
{
    enum { MOST_DIGITS = 20 };
    const size_t whole = strspn(text, DIGITS);
    const char *fraction = text + whole + (text[whole] == '.' || text[whole] == ',');
    const size_t decimals = strspn(fraction, DIGITS);
    const char *letter = fraction + decimals;
    uint64_t exponent;
    if (whole == 0 || whole > MOST_DIGITS || decimals == 3 || (*letter != 'e' && *letter != 'E') ||
        !parse_whole(letter + 1 + (letter[1] == '+'), decimals, MOST_DIGITS, &exponent))
        return false;
    *digits = line_format("%.*s%.*s%.*d", (int)whole, text, (int)decimals, fraction,
                          (int)(exponent - decimals), 0);
    return true;
}

bool parse_count(const char *text, uint64_t low, uint64_t high, uint64_t *value)
{
    Line digits;
    const bool rewritten = remove_grouping(text, &digits) || remove_exponent(text, &digits);
    return parse_whole(rewritten ? digits.text : text, low, high, value);
}

bool parse_real(const char *text, double low, double high, double *value)
{
    const size_t whole = strspn(text, DIGITS);
    const char *fraction = text + whole + (text[whole] == '.' || text[whole] == ',');
    const size_t decimals = strspn(fraction, DIGITS);
    if (whole + decimals == 0 || whole > 300 || fraction[decimals])
        return false;
    const double number = strtod(line_format("%.*s.%s", (int)whole, text, fraction).text, NULL);
    if (number < low || number > high)
        return false;
    *value = number;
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
