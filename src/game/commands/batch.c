#include "game/study/batch.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress.h"
#include "game/commands/options/settings.h"
#include "game/format/report.h"
#include "game/screens/session.h"
#include "tui/terminal.h"

typedef struct {
    uint64_t games;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"games", "N", N_("games to play (default: 300)"), option_uint64, offsetof(Arguments, games),
     .low = 1, .high = MAX_GAMES},
    {"format", "text|json|csv", N_("print, also on a terminal; CSV has a row for each game"),
     option_format, offsetof(Arguments, format),
     .high = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_CSV)},
    {0},
};

typedef struct {
    const Arguments *arguments;
    const Settings *settings;
    Roster roster;
    Tally tally;
    Progress progress;
} Printer;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    Printer *printer = context;
    tally_add(&printer->tally, outcomes, span.count);
    progress_update(&printer->progress, printer->tally.games, printer->arguments->games);
    if (printer->arguments->format == FORMAT_CSV)
        report_print_csv_rows(stdout, &printer->roster, printer->settings->seed, span, outcomes);
    return !ferror(stdout);
}

static bool print(const Arguments *arguments, const Settings *settings, Error *error)
{
    const bool streams = arguments->format == FORMAT_CSV;
    Printer printer = {
        arguments, settings, roster_of(&settings->lineup), {0}, progress_start(streams)};
    const Workers workers = {arguments->threads, interrupt_catch()};
    if (streams)
        report_print_csv_header(stdout);
    const bool whole =
        batch_run(settings, (Span){1, arguments->games}, workers, take_outcomes, &printer);
    progress_finish(&printer.progress);
    if (arguments->format == FORMAT_JSON)
        data_print(stdout, report_json(settings, &printer.tally, arguments->games));
    else if (!streams)
        report_print(stdout, settings, &printer.tally, arguments->games);
    /* CSV has no place to say so itself. */
    if (!whole)
        error_set(error, STATUS_INTERRUPTED, "%s",
                  streams ? _("interrupted: the rows are partial") : "");
    return whole;
}

static bool run(const void *parsed, Error *error)
{
    const Arguments *arguments = parsed;
    Settings settings;
    Position position;
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error))
        return false;
    if (arguments->format == FORMAT_AUTO && terminal_usable())
        return session_batch(&settings, arguments->games, arguments->threads, error);
    return print(arguments, &settings, error);
}

static const Arguments DEFAULTS = {.games = DEFAULT_GAMES, .game = DEFAULT_GAME_OPTIONS};

const Command BATCH_COMMAND = {
    .name = "batch",
    .summary = N_("play many games, and give the four answers"),
    .description = N_("Plays many games and says how many timed out, how long a game lasts, each "
                      "player's share of the wins, and who wins most, with how sure that is. A "
                      "terminal gets a panel to explore. Ctrl-C keeps the results so far."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco batch --seed 42 --format text",
                  N_("Print the four answers from 300 games.")},
                 {"banco batch --games 1000000 --board rivers", N_("Settle it for another board.")},
                 {"banco batch --players cautious,demanding:40+cautious:50 --format json",
                  N_("Try a strategy of your own.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
