#include "game/commands/options/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"

/* Portuguese speakers write s for "sim". */
static const char YES[] = "yYsS";

static bool check_items(const char *list, const char *allowed, const char *complaint, Error *error)
{
    Line item;
    for (size_t number = 1; parse_item(&list, ',', &item); number++)
        if (strlen(item.text) != 1 || !strchr(allowed, item.text[0]))
            return FAIL_USAGE(error, complaint, number, text_fit(item.text, 20).text);
    return true;
}

static bool parse_dice(const Option *option, const char *text, void *target, Error *error)
{
    return check_items(text, "123456", _("roll %zu is '%s'; expected 1 to 6"), error) &&
           option_text(option, text, target, error);
}

static bool parse_coins(const Option *option, const char *text, void *target, Error *error)
{
    return check_items(text, "yYsSnN", _("coin %zu is '%s'; expected y or n"), error) &&
           option_text(option, text, target, error);
}

const Option GAME_NUMBER_OPTIONS[] = {
    {"game", "N", N_("the Nth game of the batch with this seed (default: 1)"), option_uint64,
     .low = 1, .high = MAX_GAMES},
    {0},
};

const Option SCRIPT_OPTIONS[] = {
    {"dice", N_("LIST"), N_("rolls such as 3,1,6, used before the seed's own"), parse_dice,
     .offset = offsetof(MatchOptions, dice)},
    {"coins", N_("LIST"), N_("coins such as y,n,y, used before the seed's own"), parse_coins,
     .offset = offsetof(MatchOptions, coins)},
    {0},
};

OwnedScript script_read(const MatchOptions *options)
{
    const char *dice = options->dice;
    const char *coins = options->coins;
    OwnedScript owned = {.dice = memory_new(dice ? strlen(dice) : 1, sizeof(uint8_t)),
                         .coins = memory_new(coins ? strlen(coins) : 1, sizeof(bool))};
    owned.script = (Script){.dice = owned.dice, .coins = owned.coins};
    for (Line item; parse_item(&dice, ',', &item);)
        owned.dice[owned.script.dice_count++] = (uint8_t)(item.text[0] - '0');
    for (Line item; parse_item(&coins, ',', &item);)
        owned.coins[owned.script.coin_count++] = strchr(YES, item.text[0]) != NULL;
    return owned;
}

void script_free(OwnedScript *owned)
{
    free(owned->dice);
    free(owned->coins);
}
