#include "game/sweep/screen/sweep.h"
#include "base/failure.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/form/form.h"
#include "game/commands/options/players.h"
#include "game/commands/options/settings.h"
#include "game/commands/options/vary.h"
#include "game/sweep/report.h"

extern const Command SWEEP_COMMAND;

typedef struct {
    VaryOptions vary;
    uint64_t games;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"vary", N_("NAME=FROM:TO:STEP|rules"),
     N_("what to vary: %s; balance, bonus or rounds; or rules, for each reading in turn. "
        "PLAYER.NAME is one player's condition or balance. Give it twice for a grid"),
     vary_parse, offsetof(Arguments, vary), .words = vary_word, .help_list = players_sweepable},
    {"games", "N", N_("games for each value (default: 20000)"), option_uint64,
     offsetof(Arguments, games), .low = 1, .high = MAX_GAMES, .label = N_("games each")},
    {"format", "text|csv|json|svg", N_("print, also on a terminal"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static void note_overridden(const GameOptions *options, const Variation *variation)
{
    const Parameter parameter = variation->parameter;
    const uint32_t limit_before = options->carried ? options->carried->limit : DEFAULT_LIMIT;
    if ((parameter == PARAMETER_BALANCE && variation->player == NOBODY &&
         options->balances.count > 0) ||
        (parameter == PARAMETER_BONUS && options->bonus_given) ||
        (parameter == PARAMETER_ROUNDS && options->limit != limit_before))
        option_note_unused(parameter_row(parameter).name);
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    if (arguments->vary.count == 0 && app && arguments->format == FORMAT_AUTO)
        return form_open(app, &SWEEP_COMMAND, arguments, &arguments->game, error);
    if (arguments->vary.count == 0)
        return FAIL_USAGE(error, _("sweep needs --vary, such as --vary cautious=0:200:20"));
    Settings settings;
    Position position;
    Sweep sweep = {.settings = &settings, .games = arguments->games};
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error) ||
        !vary_resolve(&arguments->vary, &sweep, error))
        return false;
    for (size_t i = 0; i < sweep.directions; i++)
        note_overridden(&arguments->game, &sweep.variations[i]);

    sweep_run(&sweep, (Workers){arguments->threads, interrupt_catch()},
              progress_line_counts(false));
    progress_line_finish();
    const bool done =
        sweep.complete == sweep_planned(&sweep) || partial_ending(arguments->format, error);
    if (done && arguments->format == FORMAT_AUTO && app) {
        sweep_screen_open(app, &sweep, arguments->threads);
        return true;
    }
    if (!failure_pending())
        sweep_report_print(stdout, arguments->format, &sweep);
    sweep_free(&sweep);
    return done;
}

static const Arguments DEFAULTS = {.games = 20000, .game = DEFAULT_GAME_OPTIONS};

const Command SWEEP_COMMAND = {
    .name = "sweep",
    .summary = N_("see how a setting or a reading changes who wins"),
    .description = N_("Plays one batch for each value of a setting, or for each pair of values of "
                      "two, all on the same dice. It names the best, those that are about as good, "
                      "and the fairest. A terminal gets a chart or a heat map, and without --vary "
                      "a form that asks what to vary."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco sweep --vary cautious=0:200:20", N_("Is 80 the right reserve?")},
                 {"banco sweep --vary balance=100:600:100 --vary bonus=0:200:25",
                  N_("Find the fairest game.")},
                 {"banco sweep --vary rules", N_("See which readings of the rules matter.")},
                 {"banco sweep --vary bonus=0:200:25 --format csv",
                  N_("Get the figures for a spreadsheet.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
