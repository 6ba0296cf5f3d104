#include "base/numeral.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

enum { GROUP_DIGITS = 3, MOST_EXPONENT = 9999 };

static bool is_group(const char *text, char mark)
{
    return text[0] == mark && strspn(text + 1, DIGITS) == GROUP_DIGITS;
}

static bool starts_decimals(const char *text, const char *marks)
{
    return (*text == '.' || *text == ',') && strchr(marks, *text) && is_digit(text[1]);
}

static int take_digits(Numeral *numeral)
{
    int count = 0;
    for (; is_digit(*numeral->end); numeral->end++, count++) {
        const uint64_t digit = (uint64_t)(*numeral->end - '0');
        numeral->too_long |= numeral->digits > (UINT64_MAX - digit) / 10;
        numeral->digits = 10 * numeral->digits + digit;
    }
    return count;
}

/* One group alone after a point or a comma is left to be taken as decimals. */
static void take_groups(Numeral *numeral, const char *marks)
{
    const char mark = *numeral->end;
    if (!mark || !strchr(marks, mark) || !is_group(numeral->end, mark))
        return;
    const char *rest = numeral->end + 1 + GROUP_DIGITS;
    numeral->may_be_grouped = starts_decimals(numeral->end, marks) && !is_group(rest, mark) &&
                              (*rest == mark || !starts_decimals(rest, marks));
    while (!numeral->may_be_grouped && is_group(numeral->end, mark)) {
        numeral->group_mark = *numeral->end++;
        take_digits(numeral);
    }
}

static void take_exponent(Numeral *numeral)
{
    const char *letter = numeral->end;
    if ((*letter != 'e' && *letter != 'E') ||
        !is_digit(letter[1 + (letter[1] == '+' || letter[1] == '-')]))
        return;
    char *end;
    const long exponent = strtol(letter + 1, &end, 10);
    numeral->exponent = (int)CLAMP(exponent, -MOST_EXPONENT, MOST_EXPONENT);
    numeral->has_exponent = true;
    numeral->may_be_grouped = false;
    numeral->end = end;
}

static double value_of(const char *text, const Numeral *numeral)
{
    if (!numeral->decimal_mark && !numeral->has_exponent && !numeral->too_long)
        return (double)numeral->digits;
    Line plain;
    size_t length = 0;
    for (; text < numeral->end && length + 1 < sizeof plain.text; text++)
        if (*text != numeral->group_mark)
            plain.text[length++] = (char)(*text == ',' ? '.' : *text);
    plain.text[length] = '\0';
    return strtod(plain.text, NULL);
}

Numeral numeral_scan(const char *text, const char *marks)
{
    Numeral numeral = {.end = text};
    const int leading = take_digits(&numeral);
    if (leading >= 1 && leading <= GROUP_DIGITS && *text != '0')
        take_groups(&numeral, marks);
    if (starts_decimals(numeral.end, marks) && *numeral.end != numeral.group_mark) {
        numeral.decimal_mark = *numeral.end++;
        numeral.decimals = take_digits(&numeral);
    }
    if (numeral.end > text)
        take_exponent(&numeral);
    numeral.value = value_of(text, &numeral);
    return numeral;
}
