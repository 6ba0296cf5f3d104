#include "life/format/protocol.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "life/model/cells.h"
#include "life/model/rule.h"

#define BLANKS " \t"
#define OPENING "([{"
#define CLOSING ")]}"
#define BRACKETS OPENING CLOSING
#define COMMAS ",;"

enum { QUOTED_WIDTH = 30, QUOTED_BYTES = 4 * QUOTED_WIDTH };

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static Line quote(const char *start, const char *end)
{
    while (end > start && is_one_of(end[-1], BLANKS))
        end--;
    return text_fit(line_format("%.*s", (int)MIN(end - start, QUOTED_BYTES), start).text,
                    QUOTED_WIDTH);
}

static Line quote_rest(const char *start)
{
    return quote(start, start + strcspn(start, "\n"));
}

/* One that is too large comes out as the largest there is. "1.5" and "2x" are not numbers. */
static bool take_number(const char **text, long long *number)
{
    *text += strspn(*text, BLANKS BRACKETS);
    if (!is_digit((*text)[**text == '-' || **text == '+']))
        return false;
    char *end;
    *number = strtoll(*text, &end, 10);
    *text = end;
    return strchr(BLANKS BRACKETS COMMAS "\n", *end) != NULL;
}

/* As in "1,2,3" or "1,000". */
static bool runs_on(const char *text)
{
    return is_one_of(text[0], COMMAS) && is_digit(text[1]);
}

/* A bracket must close after two numbers, or the row [0, 1, 1, 0] would pass for two pairs. */
static bool take_two_numbers(const char **text, long long *first, long long *second)
{
    const bool bracketed = is_one_of(**text, OPENING);
    if (!take_number(text, first))
        return false;
    *text += strspn(*text, BLANKS BRACKETS);
    *text += is_one_of(**text, COMMAS);
    if (!take_number(text, second) || runs_on(*text))
        return false;
    *text += strspn(*text, BLANKS);
    const bool closed = is_one_of(**text, CLOSING);
    *text += closed;
    return closed || !bracketed;
}

bool protocol_has_more(const char **text)
{
    const char *start = *text;
    *text += strspn(*text, BLANKS BRACKETS COMMAS);
    if (**text == '\0' || **text == '\n')
        return false;
    const char *back = *text;
    while (back > start && is_one_of(back[-1], BLANKS))
        back--;
    if (back > start && is_one_of(back[-1], OPENING))
        *text = back - 1;
    return true;
}

bool protocol_take_pair(const char **text, int width, int height, ProtocolPair *pair, Error *error)
{
    const char *start = *text;
    long long row;
    long long column;
    if (!take_two_numbers(text, &row, &column))
        return FAIL(error, _("'%s' is not a pair; expected row,column, or %d,%d to end the list"),
                    quote_rest(start).text, height, width);
    const bool on_board = row >= 0 && row < height && column >= 0 && column < width;
    const bool classic_end = row == CELLS_CLASSIC_SIDE && column == CELLS_CLASSIC_SIDE;
    if (!on_board && !classic_end && !(row == height && column == width))
        return FAIL(error,
                    _("%s is off the board; expected a row from 0 to %d and a column from 0 to %d, "
                      "or %d,%d to end the list"),
                    quote(start, *text).text, height - 1, width - 1, height, width);
    *pair = (ProtocolPair){(int)row, (int)column, !on_board};
    return true;
}

bool protocol_take_generations(const char **text, uint64_t *generations, Error *error)
{
    const char *start = *text;
    long long number;
    /* Refuse "1 000", which would otherwise be read as 1 and then the 0 that ends the run. */
    const bool whole = take_number(text, &number) && !runs_on(*text) &&
                       !(strncmp(*text, " 0", 2) == 0 && is_digit((*text)[2]));
    if (!whole || number < 0 || (uint64_t)number > LIFE_MAX_GENERATIONS)
        return FAIL(error,
                    _("'%s' is not a number of generations; expected a whole number from 1 to "
                      "10^18, or 0 to stop"),
                    quote_rest(start).text);
    *generations = (uint64_t)number;
    return true;
}
