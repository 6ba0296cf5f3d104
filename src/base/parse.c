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
    const char *end = strchrnul(start, separator);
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
