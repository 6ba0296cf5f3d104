#include "game/solve/screen/solve.h"

#include <string.h>

#include "base/failure.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/form/form.h"
#include "game/display/roster.h"
#include "game/play/start.h"
#include "game/solve/adapting.h"
#include "game/solve/report.h"
#include "tui/app.h"

extern const Command SOLVE_COMMAND;

typedef struct {
    const char *player;
    uint64_t games;
    uint32_t effort;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const char *player_word(size_t index)
{
    return index == 0 ? "all" : condition_word(index - 1);
}

static const Option OPTIONS[] = {
    {"for", N_("PLAYER"),
     N_("whose place the plan takes, by name or number (default: the last); or all, to find what "
        "everyone should play"),
     option_text, offsetof(Arguments, player), .words = player_word, .label = N_("plan for")},
    {"effort", N_("PERCENT"),
     N_("how long to search; more effort can find finer differences (default: 100)"), option_uint32,
     offsetof(Arguments, effort), .low = 1, .high = SEARCH_MOST_EFFORT, .label = N_("effort (%)")},
    {"games", "N",
     N_("fresh games on which to measure what is found (default: 200000, or fewer if --rounds is "
        "above 1000)"),
     option_uint64, offsetof(Arguments, games), .low = 1, .high = MAX_GAMES,
     .label = N_("fresh games")},
    {"format", "text|json|csv|svg",
     N_("print, also on a terminal; CSV has a row for each square, or with --for all for each "
        "step"),
     option_format, .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool print(const Arguments *arguments, const SearchJob *job, bool for_all, Error *error)
{
    const Workers workers = {arguments->threads, interrupt_catch()};
    Adaptation adaptation;
    Solution solution;
    const bool whole = for_all ? adaptation_find(job, workers, progress_line_percent(), &adaptation)
                               : solution_find(job, workers, progress_line_percent(), &solution);
    progress_line_finish();
    if (failure_pending())
        return false;
    if (for_all)
        adapting_print(stdout, arguments->format, job->settings, &adaptation);
    else
        solve_report_print(stdout, arguments->format, job->settings, &solution);
    return whole || partial_ending(arguments->format, error);
}

/* A player who is labelled so keeps the name. */
static bool means_all(const char *name, const Settings *settings)
{
    Player player;
    Error unknown;
    return name && (strcmp(name, "all") == 0 || strcmp(name, "todos") == 0) &&
           !roster_find(&settings->lineup, name, &player, &unknown);
}

static bool find_player(const char *name, const Settings *settings, Player *player, Error *error)
{
    *player = settings->lineup.count - 1;
    Error cause;
    if (means_all(name, settings)) {
        while (!start_has_player(settings, *player))
            --*player;
        return true;
    }
    if (name && !roster_find(&settings->lineup, name, player, &cause))
        return FAIL_USAGE(error, "--for: %s", cause.message.text);
    return start_has_player(settings, *player) ||
           FAIL_USAGE(error, _("%s is out in this position; choose another with --for"),
                      roster_of(&settings->lineup).names[*player].text);
}

static bool has_options(const Arguments *arguments)
{
    return arguments->player || arguments->effort != SEARCH_USUAL_EFFORT || arguments->games ||
           arguments->format != FORMAT_AUTO || arguments->threads ||
           settings_option_given(&arguments->game);
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    if (app_is_running(app) && !has_options(arguments))
        return form_open(app, &SOLVE_COMMAND, arguments, &arguments->game, error);
    Settings settings;
    Position position;
    SearchJob job = {&settings, .effort = arguments->effort, .games = arguments->games};
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error) ||
        !find_player(arguments->player, &settings, &job.player, error))
        return false;
    const bool for_all = means_all(arguments->player, &settings);
    if (arguments->format != FORMAT_AUTO || !app)
        return print(arguments, &job, for_all, error);
    (for_all ? solve_for_all_open : solve_screen_open)(app, &job, arguments->threads);
    return true;
}

static const Arguments DEFAULTS = {.effort = SEARCH_USUAL_EFFORT, .game = DEFAULT_GAME_OPTIONS};

const Command SOLVE_COMMAND = {
    .name = "solve",
    .summary = N_("find the best way to play a board"),
    .description =
        N_("Searches for one player's best plan against the others: for each square, "
           "whether to buy it always, never, or only with so much to spare. Beside it "
           "comes the best simple strategy, and both are measured on games that the search "
           "never saw. A terminal shows the plan as it improves. Ctrl-C keeps the best "
           "so far."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco solve --for demanding", N_("See how much better the winner could do.")},
                 {"banco solve --for all",
                  N_("See what everyone should play, if everyone adapts.")},
                 {"banco solve --board beaches --players cautious,me=random --format json",
                  N_("Get a plan to beat one opponent, for a script.")},
                 {"banco solve --random-board 100-300,10-100",
                  N_("Find a rule that works on boards that it has not seen.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
