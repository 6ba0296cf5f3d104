#include <stdlib.h>

#include "base/failure.h"
#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/batch/luck/report.h"
#include "game/batch/picture.h"
#include "game/batch/report.h"
#include "game/batch/screen/panel.h"
#include "game/commands/options/settings.h"
#include "game/display/rules_text.h"
#include "game/play/batch.h"

typedef struct {
    uint64_t games;
    uint32_t runs; /* 0 if not given */
    bool explain;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"games", "N", N_("games to play (default: 300)"), option_uint64, offsetof(Arguments, games),
     .low = 1, .high = MAX_GAMES},
    {"runs", "R", N_("play R such batches, to show how much of one is luck"), option_uint32,
     offsetof(Arguments, runs), .low = 1, .high = MAX_RUNS},
    {"explain", NULL,
     N_("say why the winner wins: each player's accounts, and what each square is worth"),
     option_flag, .offset = offsetof(Arguments, explain)},
    {"format", "text|json|csv|svg",
     N_("print, also on a terminal; CSV has a row for each game or run"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

typedef struct {
    const Arguments *arguments;
    const Settings *settings;
    Roster roster;
    Progress progress;
    BatchSummary summary; /* beyond its tally, only where the lengths are shown */
    Accounts accounts;
    Worths worths;
    Runs *runs; /* NULL without --runs */
} Printer;

static bool take_runs(void *context, Span span, const Outcome *outcomes)
{
    Printer *printer = context;
    Runs *runs = printer->runs;
    Tally ended;
    for (uint64_t i = 0; i < span.count; i++)
        if (runs_add_game(runs, outcomes[i], &ended) && printer->arguments->format == FORMAT_CSV)
            luck_print_csv_row(stdout, runs, &printer->roster, printer->settings->seed, &ended);
    progress_report(printer->progress, span.first + span.count - 1, runs->asked * runs->games);
    return !ferror(stdout);
}

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    Printer *printer = context;
    const Arguments *arguments = printer->arguments;
    if (arguments->explain || arguments->format == FORMAT_SVG)
        summary_add(&printer->summary, span, outcomes);
    else
        tally_add(&printer->summary.tally, outcomes, span.count);
    if (printer->runs)
        return take_runs(printer, span, outcomes);
    progress_report(printer->progress, printer->summary.tally.games, arguments->games);
    if (arguments->format == FORMAT_CSV)
        report_print_csv_rows(stdout, &printer->roster, printer->settings->seed, span, outcomes);
    return !ferror(stdout);
}

static void take_accounts(void *context, Span span, const Accounts *part, const Outcome *outcomes)
{
    accounts_merge(&((Printer *)context)->accounts, part);
    take_outcomes(context, span, outcomes);
}

static void take_worths(void *context, const Worths *part)
{
    Printer *printer = context;
    worth_merge(&printer->worths, part);
    progress_report(printer->progress, printer->worths.games,
                    worth_games_for(printer->settings, printer->arguments->games));
}

static bool play(Printer *printer)
{
    const Arguments *arguments = printer->arguments;
    const Settings *settings = printer->settings;
    const Workers workers = {arguments->threads, interrupt_catch()};
    const Span games = {1, arguments->games};
    /* The squares come first, as they take a bounded time: Ctrl-C then finds them done. */
    if (arguments->explain) {
        printer->progress = progress_line_counts(false);
        worth_run(settings, (Span){1, worth_games_for(settings, games.count)}, workers, take_worths,
                  printer);
        progress_line_finish();
    }
    printer->progress = progress_line_counts(arguments->format == FORMAT_CSV);
    bool whole = arguments->explain ? accounts_run(settings, games, workers, take_accounts, printer)
                                    : batch_run(settings, games, workers, take_outcomes, printer);
    if (whole && arguments->runs > 1)
        whole = batch_run(settings, (Span){games.count + 1, (arguments->runs - 1) * games.count},
                          workers, take_runs, printer);
    progress_line_finish();
    return whole;
}

static void print_results(const Printer *printer)
{
    const Arguments *arguments = printer->arguments;
    const Tally *tally = &printer->summary.tally;
    const BatchResults results = {printer->settings, &printer->summary, &printer->accounts,
                                  &printer->worths, printer->runs};
    if (arguments->format == FORMAT_JSON) {
        json_t *document = report_json(printer->settings, tally, arguments->games);
        if (printer->runs)
            luck_add_json(document, printer->runs, &printer->roster);
        if (arguments->explain)
            explanation_add_json(document, &results);
        data_print(stdout, document);
    } else if (arguments->format == FORMAT_SVG) {
        Picture *picture = picture_new();
        batch_picture(picture, &results, arguments->games,
                      PICTURE_WINS |
                          (printer->runs && printer->runs->count > 0 ? PICTURE_LUCK : 0) |
                          (arguments->explain ? PICTURE_WHY | PICTURE_SQUARES : 0));
        picture_finish(stdout, picture);
    } else {
        report_print(stdout, printer->settings, tally, arguments->games);
        if (printer->runs)
            luck_print(stdout, printer->runs, &printer->roster);
        explanation_print(stdout, &results);
    }
}

static bool print(const Arguments *arguments, const Settings *settings, Error *error)
{
    const bool streams = arguments->format == FORMAT_CSV;
    Printer *printer = memory_new(1, sizeof *printer);
    printer->arguments = arguments;
    printer->settings = settings;
    printer->roster = roster_of(&settings->lineup);
    if (arguments->runs > 0)
        printer->runs = runs_new(printer->roster.count, arguments->games, arguments->runs);
    if (streams && printer->runs)
        luck_print_csv_header(stdout, &printer->roster);
    else if (streams)
        report_print_csv_header(stdout);
    const bool whole = play(printer);
    if (!streams && !failure_pending())
        print_results(printer);
    free(printer->runs);
    free(printer);
    if (failure_pending())
        return false;
    return whole || partial_ending(arguments->format, error);
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    Settings settings;
    Position position;
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error))
        return false;
    if (arguments->explain && arguments->format == FORMAT_CSV)
        return FAIL_USAGE(error, _("--explain has no place in CSV, which has a row for each game; "
                                   "use text, json or svg"));
    if (arguments->runs > MAX_GAMES / arguments->games)
        return FAIL_USAGE(
            error,
            _("all runs together can have a trillion games, so --runs can be at most %s here"),
            figure_digits(MAX_GAMES / arguments->games).text);
    if (arguments->format != FORMAT_AUTO || !app)
        return print(arguments, &settings, error);
    panel_open(app, &settings, arguments->games, arguments->runs, arguments->explain,
               arguments->threads);
    return true;
}

static const Arguments DEFAULTS = {.games = DEFAULT_GAMES, .game = DEFAULT_GAME_OPTIONS};

const Command BATCH_COMMAND = {
    .name = "batch",
    .summary = N_("play many games, and give the four answers"),
    .description = N_("Plays many games and says how many timed out, how long a game lasts, each "
                      "player's share of the wins, and who wins most, with how sure that is. A "
                      "terminal gets a panel to explore. Ctrl-C keeps the results so far."),
    .appendix = strategies_appendix,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco batch --seed 42 --format text",
                  N_("Print the four answers from 300 games.")},
                 {"banco batch --runs 1000 --board rivers",
                  N_("See how much of 300 games is luck, on another board.")},
                 {"banco batch --games 100000 --explain", N_("See what sets the winner apart.")},
                 {"banco batch --players cautious,demanding:40+cautious:50 --format json",
                  N_("Try a strategy of your own.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
