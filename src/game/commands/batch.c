#include <stdlib.h>

#include "base/failure.h"
#include "base/figure.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/batch/luck/report.h"
#include "game/batch/report.h"
#include "game/batch/screen/panel.h"
#include "game/commands/options/settings.h"
#include "game/display/rules_text.h"

typedef struct {
    BatchPlan plan;
    Format format;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"games", "N", N_("games to play (default: 300)"), option_uint64,
     offsetof(Arguments, plan.games), .low = 1, .high = MAX_GAMES},
    {"runs", "R", N_("play R such batches, to show how much of one is luck"), option_uint32,
     offsetof(Arguments, plan.runs), .low = 1, .high = MAX_RUNS},
    {"explain", NULL,
     N_("say why the winner wins: each player's accounts, and what each square is worth"),
     option_flag, .offset = offsetof(Arguments, plan.explain)},
    {"format", "text|json|csv|svg",
     N_("print, also on a terminal; CSV has a row for each game or run"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

typedef struct {
    BatchResults results; /* its summary has more than a tally only where the lengths are shown */
    Format format;
    Progress progress;
} Printer;

static bool take_runs(void *context, Span span, const Outcome *outcomes)
{
    const Printer *printer = context;
    const BatchResults *results = &printer->results;
    Runs *runs = results->runs;
    Tally ended;
    for (uint64_t i = 0; i < span.count; i++)
        if (runs_add_game(runs, outcomes[i], &ended) && printer->format == FORMAT_CSV)
            luck_print_csv_row(stdout, runs, &results->roster, results->settings.seed, &ended);
    progress_report(printer->progress, span.first + span.count - 1, runs->asked * runs->games);
    return !ferror(stdout);
}

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    Printer *printer = context;
    BatchResults *results = &printer->results;
    if (results->plan.explain || printer->format == FORMAT_SVG)
        summary_add(&results->summary, span, outcomes);
    else
        tally_add(&results->summary.tally, outcomes, span.count);
    if (results->runs)
        return take_runs(printer, span, outcomes);
    progress_report(printer->progress, results->summary.tally.games, results->plan.games);
    if (printer->format == FORMAT_CSV)
        report_print_csv_rows(stdout, &results->roster, results->settings.seed, span, outcomes);
    return !ferror(stdout);
}

static bool play(Printer *printer)
{
    BatchResults *results = &printer->results;
    const BatchPlan plan = results->plan;
    const Settings *settings = &results->settings;
    const Workers workers = {plan.threads, interrupt_catch()};
    const Span games = {1, plan.games};
    /* The squares come first, as they take a bounded time: Ctrl-C then finds them done. */
    if (plan.explain) {
        worth_run(settings, (Span){1, worth_games_for(settings, plan.games)}, workers,
                  progress_line_counts(false), &results->worths);
        progress_line_finish();
    }
    printer->progress = progress_line_counts(printer->format == FORMAT_CSV);
    bool whole = plan.explain ? accounts_run(settings, games, workers, &results->accounts,
                                             take_outcomes, printer)
                              : batch_run(settings, games, workers, take_outcomes, printer);
    if (whole && plan.runs > 1)
        whole = batch_run(settings, (Span){plan.games + 1, (plan.runs - 1) * plan.games}, workers,
                          take_runs, printer);
    progress_line_finish();
    return whole;
}

static bool print(const Settings *settings, BatchPlan plan, Format format, Error *error)
{
    Printer printer = {{*settings, plan, .roster = roster_of(&settings->lineup)}, .format = format};
    BatchResults *results = &printer.results;
    if (plan.runs > 0)
        results->runs = runs_new(results->roster.count, plan.games, plan.runs);
    if (format == FORMAT_CSV && results->runs)
        luck_print_csv_header(stdout, &results->roster);
    else if (format == FORMAT_CSV)
        report_print_csv_header(stdout);
    const bool whole = play(&printer);
    if (format != FORMAT_CSV && !failure_pending())
        results_print(stdout, format, results);
    free(results->runs);
    return !failure_pending() && (whole || partial_ending(format, error));
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    const BatchPlan plan = arguments->plan;
    Settings settings;
    Position position;
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error))
        return false;
    if (plan.explain && arguments->format == FORMAT_CSV)
        return FAIL_USAGE(error, _("--explain has no place in CSV, which has a row for each game; "
                                   "use text, json or svg"));
    if (plan.runs > MAX_GAMES / plan.games)
        return FAIL_USAGE(
            error,
            _("all runs together can have a trillion games, so --runs can be at most %s here"),
            figure_digits(MAX_GAMES / plan.games).text);
    if (arguments->format != FORMAT_AUTO || !app)
        return print(&settings, plan, arguments->format, error);
    panel_open(app, &settings, plan);
    return true;
}

static const Arguments DEFAULTS = {.plan.games = DEFAULT_GAMES, .game = DEFAULT_GAME_OPTIONS};

const Command BATCH_COMMAND = {
    .name = "batch",
    .summary = N_("play many games, and give the four answers"),
    .description = N_("Plays many games and says how many timed out, how long a game lasts, each "
                      "player's share of the wins, and who wins most, with how sure that is. A "
                      "terminal gets a panel to explore. Ctrl-C keeps the results so far."),
    .appendix = strategies_appendix,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, plan.threads)},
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
