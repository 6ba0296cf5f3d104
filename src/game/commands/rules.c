#include "base/language.h"
#include "cli/command.h"
#include "game/commands/options/settings.h"
#include "game/display/roster.h"
#include "game/display/rules_text.h"
#include "game/display/screen/open.h"
#include "game/display/screen/rules_card.h"
#include "io/prose.h"

typedef struct {
    Format format;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"format", "text", N_("print, also on a terminal"), option_format,
     .offset = offsetof(Arguments, format)},
    {0},
};

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    Settings settings;
    if (!settings_resolve(&arguments->game, true, &settings, error))
        return false;
    if (app && arguments->format == FORMAT_AUTO) {
        settings = settings_keep(app, &settings);
        app_open(app, rules_card_screen(&settings));
        return true;
    }
    const Roster roster = roster_of(&settings.lineup);
    prose_paragraph(stdout, 0, rules_paragraph(&settings).text);
    prose_print(stdout, "\n%s:\n", _("The players differ only in when they buy"));
    for (Player player = 0; player < roster.count; player++)
        strategy_print(stdout, roster.names[player].text, &settings.lineup.strategies[player]);
    return true;
}

static const Arguments DEFAULTS = {.game = DEFAULT_GAME_OPTIONS};

const Command RULES_COMMAND = {
    .name = "rules",
    .summary = N_("read the rules and the strategies, on one card"),
    .description = N_("Tells the game as the settings have it, and when each player buys. A "
                      "terminal also gets how to read a square."),
    .groups = {{NULL, OPTIONS, 0}, GAME_GROUPS(Arguments)},
    .examples = {{"banco rules", N_("Learn the game in a minute.")},
                 {"banco rules --players investor,thrifty:200,early --format text",
                  N_("See what other strategies do.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
