#include "game/commands/options/match.h"

#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/commands/options/from_json.h"
#include "io/source.h"

enum { FILE_LIMIT_MIB = 4 };

/* A list that is one valid item is no file's name; "./1" reaches such a file. */
static bool names_file(GivenKind kind, const char *text)
{
    if (given_is_item(kind, text))
        return false;
    return strcmp(text, "-") == 0 || access(text, F_OK) == 0 ||
           (!strchr(text, ',') && strpbrk(text, "./"));
}

static bool check_list(GivenKind kind, const char *list, Error *error)
{
    if (names_file(kind, list))
        return true;
    Line item;
    for (size_t number = 1; parse_item(&list, ',', &item); number++)
        if (!given_is_item(kind, item.text))
            return FAIL_USAGE(error, "%s", given_complaint(kind, number, item.text).text);
    return true;
}

static bool parse_dice(const Option *option, const char *text, void *target, Error *error)
{
    return check_list(GIVEN_ROLLS, text, error) && option_text(option, text, target, error);
}

static bool parse_coins(const Option *option, const char *text, void *target, Error *error)
{
    return check_list(GIVEN_COINS, text, error) && option_text(option, text, target, error);
}

const Option MATCH_OPERAND = {"match", N_("MATCH"),
                              N_("a match that was saved with s in the viewer"), option_text,
                              .offset = offsetof(MatchChoice, file)};

const Option GAME_NUMBER_OPTIONS[] = {
    {"game", "N", N_("the Nth game of the batch with this seed (default: 1)"), option_uint64,
     .low = 1, .high = MAX_GAMES},
    {0},
};

const Option DRAWS_OPTIONS[] = {
    {"dice", N_("LIST|FILE"),
     N_("rolls such as 3,1,6, or a file of them, used before the seed's own"), parse_dice,
     .offset = offsetof(MatchChoice, dice)},
    {"coins", N_("LIST|FILE"),
     N_("coins such as y,n,y or 1,0,1, or a file of them, used before the seed's own"), parse_coins,
     .offset = offsetof(MatchChoice, coins)},
    {0},
};

static bool load_draws(GivenKind kind, const char *given, OwnedDraws *owned, Error *error)
{
    Source source = {0};
    if (!given)
        return true;
    if (names_file(kind, given) ? !source_read(&source, given, FILE_LIMIT_MIB, error)
                                : !source_decode(&source, given, given, strlen(given), error))
        return false;
    Line complaint = line_format("%s", _("the file has no rolls or coins"));
    size_t line;
    const bool valid = given_read(kind, source.text, owned, &complaint, &line);
    const size_t count = kind == GIVEN_ROLLS ? owned->draws.dice_count : owned->draws.coin_count;
    const bool read =
        (valid && count > 0) || FAIL_AT(error, source.name, valid ? 0 : line, "%s", complaint.text);
    source_free(&source);
    return read;
}

static const char *option_given(const MatchChoice *choice)
{
    if (choice->number > 0)
        return "game";
    if (choice->dice || choice->coins)
        return choice->dice ? "dice" : "coins";
    return settings_option_given(&choice->game);
}

bool match_choice_load(const MatchChoice *choice, bool can_ask, SavedMatch *match, Error *error)
{
    *match = (SavedMatch){0};
    if (choice->file && option_given(choice))
        return FAIL_USAGE(error,
                          _("--%s cannot be used with '%s': a saved match has its own settings"),
                          option_given(choice), text_fit(choice->file, 60).text);
    if (choice->file)
        return saved_match_load(choice->file, settings_from_json, match, error);
    Settings settings;
    match->position = memory_new(1, sizeof *match->position);
    if (!settings_resolve(&choice->game, can_ask, &settings, error) ||
        !settings_resolve_position(&choice->game, &settings, match->position, error) ||
        !load_draws(GIVEN_ROLLS, choice->dice, &match->given, error) ||
        !load_draws(GIVEN_COINS, choice->coins, &match->given, error))
        return false;
    match->record = record_new(&settings, MAX(choice->number, 1), match->given.draws);
    return true;
}
