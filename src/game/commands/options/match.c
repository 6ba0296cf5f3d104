#include "game/commands/options/match.h"

#include "base/language.h"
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

static bool run_saved(const MatchChoice *choice, MatchUser *use, Error *error)
{
    if (option_given(choice))
        return FAIL_USAGE(error,
                          _("--%s cannot be used with '%s': a saved match has its own settings"),
                          option_given(choice), text_fit(choice->file, 60).text);
    SavedMatch saved;
    const bool done = saved_match_load(choice->file, settings_from_json, &saved, error) &&
                      use(choice, &saved.record, error);
    saved_match_free(&saved);
    return done;
}

bool match_choice_run(const MatchChoice *choice, bool can_ask, MatchUser *use, Error *error)
{
    if (choice->file)
        return run_saved(choice, use, error);
    Settings settings;
    Position position;
    if (!settings_resolve(&choice->game, can_ask, &settings, error) ||
        !settings_resolve_position(&choice->game, &settings, &position, error))
        return false;
    OwnedScript owned;
    if (!script_load(&choice->match, &owned, error))
        return false;
    const MatchRecord record = record_new(&settings, MAX(choice->match.game, 1), owned.script);
    const bool done = use(choice, &record, error);
    script_free(&owned);
    return done;
}
