#include "game/commands/options/script.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "io/source.h"

enum { FILE_LIMIT_MIB = 4, UNKNOWN = -1 };

/* What parts the items of a file, which may be a list as a program prints it. */
static const char SEPARATORS[] = " \t\n,;[]()\"'";

typedef struct {
    int (*value_of)(const char *item);
    const char *complaint; /* N_(), with the item's number and its text */
} Draws;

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

static const Draws ROLLS = {roll_of, N_("roll %zu is '%s'; expected 1 to 6")};
static const Draws COINS = {coin_of, N_("coin %zu is '%s'; expected y or n, or 1 or 0")};

/* A list that is one valid item is no file's name; "./1" reaches such a file. */
static bool names_file(const Draws *draws, const char *text)
{
    if (draws->value_of(text) != UNKNOWN)
        return false;
    return strcmp(text, "-") == 0 || access(text, F_OK) == 0 ||
           (!strchr(text, ',') && strpbrk(text, "./"));
}

static bool check_list(const Draws *draws, const char *list, Error *error)
{
    if (names_file(draws, list))
        return true;
    Line item;
    for (size_t number = 1; parse_item(&list, ',', &item); number++)
        if (draws->value_of(item.text) == UNKNOWN)
            return FAIL_USAGE(error, _(draws->complaint), number, text_fit(item.text, 20).text);
    return true;
}

static bool parse_dice(const Option *option, const char *text, void *target, Error *error)
{
    return check_list(&ROLLS, text, error) && option_text(option, text, target, error);
}

static bool parse_coins(const Option *option, const char *text, void *target, Error *error)
{
    return check_list(&COINS, text, error) && option_text(option, text, target, error);
}

const Option GAME_NUMBER_OPTIONS[] = {
    {"game", "N", N_("the Nth game of the batch with this seed (default: 1)"), option_uint64,
     .low = 1, .high = MAX_GAMES},
    {0},
};

const Option SCRIPT_OPTIONS[] = {
    {"dice", N_("LIST|FILE"),
     N_("rolls such as 3,1,6, or a file of them, used before the seed's own"), parse_dice,
     .offset = offsetof(MatchOptions, dice)},
    {"coins", N_("LIST|FILE"),
     N_("coins such as y,n,y or 1,0,1, or a file of them, used before the seed's own"), parse_coins,
     .offset = offsetof(MatchOptions, coins)},
    {0},
};

static bool read_items(const Draws *draws, const Source *source, uint8_t *values, size_t *count,
                       Error *error)
{
    size_t line = 1;
    for (const char *at = source->text; *at;) {
        const size_t length = *at == '#' ? strcspn(at, "\n") : strcspn(at, SEPARATORS);
        if (length > 0 && *at != '#') {
            const Line item = line_format("%.*s", (int)MIN(length, 100), at);
            const int value = draws->value_of(item.text);
            if (value == UNKNOWN)
                return FAIL_AT(error, source->name, line, _(draws->complaint), *count + 1,
                               text_fit(item.text, 20).text);
            values[(*count)++] = (uint8_t)value;
        }
        line += *at == '\n';
        at += MAX(length, 1);
    }
    return *count > 0 || FAIL_AT(error, source->name, 0, _("the file has no rolls or coins"));
}

/* The caller frees `*values` either way. */
static bool load(const Draws *draws, const char *given, uint8_t **values, size_t *count,
                 Error *error)
{
    Source source = {0};
    if (!given)
        return true;
    if (names_file(draws, given) ? !source_read(&source, given, FILE_LIMIT_MIB, error)
                                 : !source_decode(&source, given, given, strlen(given), error))
        return false;
    *values = memory_new(source.length + 1, sizeof **values);
    const bool read = read_items(draws, &source, *values, count, error);
    source_free(&source);
    return read;
}

bool given_load(const MatchOptions *options, OwnedScript *owned, Error *error)
{
    *owned = (OwnedScript){0};
    uint8_t *coins = NULL;
    const bool read = load(&ROLLS, options->dice, &owned->dice, &owned->script.dice_count, error) &&
                      load(&COINS, options->coins, &coins, &owned->script.coin_count, error);
    owned->coins = memory_new(owned->script.coin_count + 1, sizeof *owned->coins);
    for (size_t i = 0; coins && i < owned->script.coin_count; i++)
        owned->coins[i] = coins[i];
    free(coins);
    owned->script.dice = owned->dice;
    owned->script.coins = owned->coins;
    if (!read) {
        free(owned->dice);
        free(owned->coins);
    }
    return read;
}
