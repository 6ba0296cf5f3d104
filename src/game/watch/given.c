#include "game/watch/given.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"

enum { UNKNOWN = -1 };

/* What parts the items of a file, which may be a list as a program prints it. */
static const char SEPARATORS[] = " \t\n,;[]()\"'";

static int roll_of(const char *item)
{
    return item[0] >= '1' && item[0] <= '0' + FACES && !item[1] ? item[0] - '0' : UNKNOWN;
}

static int coin_of(const char *item)
{
    const Line word = line_format(" %s ", text_fold(item).text);
    if (strchr(item, ' '))
        return UNKNOWN;
    if (strstr(" 1 y yes s sim true ", word.text))
        return true;
    return strstr(" 0 n no nao false ", word.text) ? false : UNKNOWN;
}

bool given_is_item(GivenKind kind, const char *item)
{
    return (kind == GIVEN_ROLLS ? roll_of(item) : coin_of(item)) != UNKNOWN;
}

Line given_complaint(GivenKind kind, size_t number, const char *item)
{
    return line_format(kind == GIVEN_ROLLS ? _("roll %zu is '%s'; expected 1 to 6")
                                           : _("coin %zu is '%s'; expected y or n, or 1 or 0"),
                       number, text_fit(item, 20).text);
}

/* Whether a cell of the line was left empty before the item, which would give every later draw to
 * another player. Those that end a line may be only padding, and tabs that begin it indent. */
static bool follows_empty_cell(const char *text, const char *item)
{
    int commas = 0;
    int tabs = 0;
    const char *at = item;
    for (; at > text && at[-1] != '\n' && strchr(SEPARATORS, at[-1]); at--) {
        commas += at[-1] == ',' || at[-1] == ';';
        tabs += at[-1] == '\t';
    }
    const bool is_first = at == text || at[-1] == '\n';
    return is_first ? commas > 0 : commas > 1 || (commas == 0 && tabs > 1);
}

static bool add_item(GivenKind kind, const char *item, OwnedDraws *owned, Line *complaint)
{
    size_t *count = kind == GIVEN_ROLLS ? &owned->draws.dice_count : &owned->draws.coin_count;
    if (!given_is_item(kind, item)) {
        *complaint = given_complaint(kind, *count + 1, item);
        return false;
    }
    if (kind == GIVEN_ROLLS)
        APPEND(owned->dice, *count, (uint8_t)roll_of(item));
    else
        APPEND(owned->coins, *count, coin_of(item) != 0);
    return true;
}

bool given_read(GivenKind kind, const char *text, OwnedDraws *owned, Line *complaint, size_t *line)
{
    *line = 1;
    for (const char *at = text; *at;) {
        const bool is_comment = *at == '#' && !parse_is_lost_number(at);
        const size_t length = strcspn(at, is_comment ? "\n" : SEPARATORS);
        const bool is_item = length > 0 && !is_comment;
        /* How a sheet of one column writes an empty cell, when it does not leave a blank line. */
        const bool is_lone_cell = (at == text || at[-1] == '\n') && text_starts_with(at, "\"\"\n");
        if (is_lone_cell || (is_item && follows_empty_cell(text, at)))
            return add_item(kind, "", owned, complaint);
        if (is_item &&
            !add_item(kind, line_format("%.*s", (int)MIN(length, 100), at).text, owned, complaint))
            return false;
        *line += *at == '\n';
        at += MAX(length, 1);
    }
    owned->draws.dice = owned->dice;
    owned->draws.coins = owned->coins;
    return true;
}

void given_free(OwnedDraws *owned)
{
    free(owned->dice);
    free(owned->coins);
}

Line given_end_text(const MatchSnapshot *snapshot, uint32_t turn)
{
    const bool dice = turn > 0 && snapshot->last_given_die == turn;
    const bool coins = turn > 0 && snapshot->last_given_coin == turn;
    if (dice && coins)
        return line_format("%s", _("The given dice and coins run out here; the seed's follow."));
    if (dice || coins)
        return line_format("%s", dice ? _("The given dice run out here; the seed's follow.")
                                      : _("The given coins run out here; the seed's follow."));
    return (Line){""};
}

Line given_unused_text(const Match *match)
{
    const size_t dice = match->draws.dice_count;
    const size_t coins = match->draws.coin_count;
    Line text = {""};
    if (dice > 0)
        text = line_format(
            ngettext("%zu given roll was not used.", "%zu given rolls were not used.", dice), dice);
    if (coins > 0)
        line_join(&text, " ",
                  line_format(ngettext("%zu given coin was not used.",
                                       "%zu given coins were not used.", coins),
                              coins)
                      .text);
    return text;
}
