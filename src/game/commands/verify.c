#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/options/alias.h"
#include "game/commands/options/settings.h"
#include "game/referee/log/names.h"
#include "game/verify/report.h"
#include "io/prose.h"

typedef struct {
    const char *summary;
    Claim claim; /* its games are 0 unless given */
    Aliases aliases;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static bool parse_mean(const Option *option, const char *text, void *target, Error *error)
{
    PrintedFigure *printed = target;
    const char *mark = strpbrk(text, ".,");
    *printed = (PrintedFigure){.given = true,
                               .decimals = mark ? (int)strnlen(mark + 1, MOST_DECIMALS) : 0};
    return option_real(option, text, &printed->value, error);
}

static bool read_percent(const char *text, PrintedFigure *printed, Error *error)
{
    Line number;
    const char *rest = text;
    parse_item(&rest, '%', &number);
    if (!parse_mean(&(const Option){.high = 100}, rest && *rest ? text : number.text, printed,
                    error))
        return FAIL_USAGE(error, _("'%s' is not a percentage from 0 to 100"),
                          text_fit(text, 40).text);
    printed->is_percent = true;
    return true;
}

static bool parse_timeouts(const Option *option, const char *text, void *target, Error *error)
{
    if (strchr(text, '%'))
        return read_percent(text, target, error);
    uint64_t count;
    if (!option_uint64(option, text, &count, error))
        return FAIL_USAGE(
            error,
            _("'%s' is neither a count of games nor a percentage with its sign, such as 9.3%%"),
            text_fit(text, 40).text);
    *(PrintedFigure *)target = (PrintedFigure){.given = true, .value = (double)count};
    return true;
}

/* Semicolons between the shares leave the comma free for decimals. */
static bool parse_wins(const Option *option, const char *text, void *target, Error *error)
{
    PrintedFigure *shares = memset(target, 0, MAX_PLAYERS * sizeof *shares);
    const char separator = strchr(text, ';') ? ';' : ',';
    Line item;
    for (Player player = 0; parse_item(&text, separator, &item); player++) {
        if (player == MAX_PLAYERS)
            return FAIL_USAGE(error, _("expected one share for each player; with decimal commas, "
                                       "put semicolons between the shares"));
        if (strchr(item.text, '%') ? !read_percent(item.text, &shares[player], error)
                                   : !parse_mean(option, item.text, &shares[player], error))
            return false;
    }
    return true;
}

static const Option OPTIONS[] = {
    {"games", "N", N_("games in a run of your program (default: as it says, or 300)"),
     option_uint64, offsetof(Arguments, claim.games), .low = 1, .high = MAX_GAMES},
    {"timeouts", "N", N_("how many timed out; a share works too, as in 57%"), parse_timeouts,
     offsetof(Arguments, claim.figures[MEASURE_TIMEOUTS]), .high = MAX_GAMES},
    {"mean-rounds", "X", N_("the mean length in rounds"), parse_mean,
     offsetof(Arguments, claim.figures[MEASURE_ROUNDS]), .high = (uint64_t)MAX_LIMIT * MAX_PLAYERS},
    {"mean-turns", "X", N_("the mean length in turns, each one player's move"), parse_mean,
     offsetof(Arguments, claim.figures[MEASURE_TURNS]), .high = (uint64_t)MAX_LIMIT * MAX_PLAYERS},
    {"wins", "P,P,P,P",
     N_("the wins as percentages, fractions or counts, in the order of --players (default: "
        "impulsive, demanding, cautious, random)"),
     parse_wins, offsetof(Arguments, claim.figures[MEASURE_WINS]), .high = MAX_GAMES},
    {"format", "text|json", N_("how to print the verdict (default: text)"), option_format,
     .offset = offsetof(Arguments, format)},
    {0},
};

static bool gather(const Arguments *arguments, const Settings *settings, Pool *pool, Error *error)
{
    const Claim *given = &arguments->claim;
    const int shares = claim_given(given, MEASURE_WINS);
    const Player players = settings->lineup.count;
    if (!arguments->summary && claim_given(given, 0) == 0)
        return FAIL_USAGE(error, _("verify needs a figure to check: your program's output, as a "
                                   "file or as - for a pipe, or --timeouts, --mean-rounds, "
                                   "--mean-turns or --wins"));
    if (shares > 0 && shares != players)
        return FAIL_USAGE(error, _("--wins: expected %d shares, one for each player, not %d"),
                          players, shares);
    if (!arguments->summary && arguments->aliases.count > 0)
        return FAIL_USAGE(error, _("--alias is for the names in a summary, and there is none"));
    Names names;
    if (!names_start(&names, &settings->lineup, &arguments->aliases, error))
        return false;
    if (!arguments->summary)
        pool_of_options(given, players, pool);
    else if (!pool_read(arguments->summary, settings, &names.aliases, given, pool, error))
        return false;
    const PrintedFigure timeouts = pool->claim.figures[MEASURE_TIMEOUTS];
    if (timeouts.is_percent || timeouts.value <= (double)pool->claim.games)
        return true;
    if (given->figures[MEASURE_TIMEOUTS].given)
        return FAIL_USAGE(error,
                          _("--timeouts: that is more than the games played; give --games too"));
    return FAIL_AT(error, pool->name, pool->lookups[ANSWER_TIMEOUTS].line,
                   _("these timeouts are more than the games played; give --games or --timeouts"));
}

static bool is_piped(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool run(const void *parsed, App *app, Error *error)
{
    (void)app;
    const Arguments *arguments = parsed;
    if (is_piped(arguments->summary) && is_piped(arguments->game.board))
        return FAIL_USAGE(error, _("the summary and --board cannot both read standard input"));
    Settings settings;
    Pool pool = {0};
    if (!settings_resolve(&arguments->game, false, &settings, error))
        return false;
    if (!gather(arguments, &settings, &pool, error)) {
        if (pool.impossible && arguments->format == FORMAT_JSON)
            data_print(stdout, verify_impossible_json(&pool));
        return false;
    }
    const VerifyNotes notes = verify_notes(&pool, &settings.lineup);
    for (size_t i = 0; i < notes.count; i++)
        prose_complain(notes.lines[i].text);
    Verification verification;
    const bool finished =
        verify_run(&settings, &pool.claim, (Workers){arguments->threads, interrupt_catch()},
                   progress_line_counts(false), &verification);
    progress_line_finish();
    if (!finished)
        return FAIL_QUIETLY(error, STATUS_INTERRUPTED);
    const VerifyReport report = {&settings, &pool, &verification,
                                 !arguments->game.board && !settings.random_board.used};
    if (arguments->format == FORMAT_JSON)
        data_print(stdout, verify_json(&report));
    else
        verify_report_print(stdout, &report);
    return verification.judgement.plausible || FAIL_QUIETLY(error, STATUS_IMPLAUSIBLE);
}

static const Option SUMMARY = {"summary", N_("SUMMARY"), NULL, option_text,
                               .offset = offsetof(Arguments, summary)};

static const Arguments DEFAULTS = {.game = DEFAULT_GAME_OPTIONS};

const Command VERIFY_COMMAND = {
    .name = "verify",
    .summary = N_("check the figures that your own solution printed"),
    .description = N_("Could a correct program have printed these figures? SUMMARY is your "
                      "program's output as it stands, in Portuguese or English, or - for a pipe. "
                      "Several runs in it are pooled, and options override it. Give your board "
                      "too. If the answer is no, it says what would fit, and exits with status 3."),
    .operand = &SUMMARY,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, ALIAS_OPTIONS, offsetof(Arguments, aliases)},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               GAME_GROUPS(Arguments)},
    .examples = {{"python3 main.py | banco verify - --board my-board.csv",
                  N_("Check what your program prints.")},
                 {"banco verify output.txt --random-board 100-300:10,25% --same-board",
                  N_("Check a program that draws one board for its run.")},
                 {"banco verify --timeouts 28 --mean-rounds 141 --wins 27,36,16,21",
                  N_("Check 300 games on the default board.")},
                 {"banco verify --board my-board.csv --games 3000 --timeouts 9.5%",
                  N_("Check one figure, on your own board.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .only_prints = true,
    .run = run,
};
