#include "game/commands/options/match.h"

#include "base/language.h"
#include "base/memory.h"
#include "game/commands/options/from_json.h"

const Option MATCH_OPERAND = {"match", N_("MATCH"),
                              N_("a match that was saved with s in the viewer"), option_text,
                              .offset = offsetof(MatchChoice, file)};

static const char *option_given(const MatchChoice *choice)
{
    if (choice->match.game > 0)
        return "game";
    if (choice->match.dice || choice->match.coins)
        return choice->match.dice ? "dice" : "coins";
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
        !given_load(&choice->match, &match->given, error))
        return false;
    match->record = record_new(&settings, MAX(choice->match.game, 1), match->given.draws);
    return true;
}
