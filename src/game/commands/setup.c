#include "base/language.h"
#include "cli/command.h"
#include "game/commands/form/form.h"

typedef struct {
    GameOptions game;
} Arguments;

static bool run(const void *parsed, App *app, Error *error)
{
    if (!app)
        return FAIL_USAGE(error, _("setup is a form, and needs a terminal; in a script, give the "
                                   "settings to the command that uses them"));
    return form_open(app, NULL, NULL, &((const Arguments *)parsed)->game, error);
}

static const Arguments DEFAULTS = {.game = DEFAULT_GAME_OPTIONS};

const Command SETUP_COMMAND = {
    .name = "setup",
    .summary = N_("change the board, the players and the rules, on one form"),
    .description = N_("Opens a form with every setting. The four answers follow each change, and "
                      "the command that gives the same settings is shown. They hold on every "
                      "screen until you quit."),
    .groups = {GAME_GROUPS(Arguments)},
    .examples = {{"banco setup", N_("Change something, and see who wins then.")},
                 {"banco setup --board rivers", N_("Begin from another board.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
