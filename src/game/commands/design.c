#include <string.h>
#include <unistd.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/options/settings.h"
#include "game/design/report.h"
#include "game/design/screen/editor.h"
#include "game/design/words.h"
#include "io/prose.h"

typedef struct {
    bool even;
    Goal goal;
    uint64_t games;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static bool parse_timeouts(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    return design_read_percent(text, 100, target) ||
           FAIL_USAGE(error, _("expected a percentage from 0 to 100, not '%s'"),
                      text_fit(text, 40).text);
}

static bool parse_max_change(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    return (design_read_percent(text, MOST_CHANGE_PERCENT, target) && *(double *)target > 0) ||
           FAIL_USAGE(error, _("expected a percentage above 0 and up to %d, not '%s'"),
                      MOST_CHANGE_PERCENT, text_fit(text, 40).text);
}

static const char *keep_word(size_t index)
{
    static const char *const words[] = {"prices", "rents"};
    return index < COUNT_OF(words) ? words[index] : NULL;
}

/* "7" or "7-10". */
static bool read_squares(const char *text, uint64_t *kept, Error *error)
{
    Line start;
    uint64_t first;
    uint64_t last;
    parse_item(&text, '-', &start);
    if (!option_read_whole(_("square"), start.text, 1, SQUARES, &first, error) ||
        !option_read_whole(_("square"), text ? text : start.text, first, SQUARES, &last, error))
        return false;
    for (uint64_t square = first; square <= last; square++)
        *kept |= amounts_of_square((int)square - 1);
    return true;
}

static bool parse_kept(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    uint64_t *kept = target;
    for (Line item; parse_item(&text, ',', &item);) {
        size_t word;
        if (is_digit(item.text[0])) {
            if (!read_squares(item.text, kept, error))
                return false;
        } else if (option_read_word(item.text, keep_word, &word, error)) {
            *kept |= word == 0 ? ALL_PRICES : ALL_RENTS;
        } else {
            return FAIL_USAGE(error, _("%s (squares go by their numbers, as in 1,7-10)"),
                              error->message.text);
        }
    }
    return true;
}

static const Option OPTIONS[] = {
    {"even", NULL, N_("change the board, as little as it can, until all players win equally often"),
     option_flag, .offset = offsetof(Arguments, even)},
    {"timeouts", N_("PERCENT"), N_("the largest share of games that may time out (default: 2)"),
     parse_timeouts, .offset = offsetof(Arguments, goal.timeouts)},
    {"length", N_("ROUNDS"), N_("the longest median game wanted (default: any)"), option_uint32,
     offsetof(Arguments, goal.length), .low = 1, .high = MAX_LIMIT},
    {"max-change", N_("PERCENT"), N_("the most that any one amount may move (default: no limit)"),
     parse_max_change, .offset = offsetof(Arguments, goal.max_change)},
    {"keep", N_("prices|rents|SQUARES"),
     N_("what balancing and the hint must leave alone, such as prices or 1,7-10; may be repeated"),
     parse_kept, offsetof(Arguments, goal.kept), .words = keep_word},
    {"step", "N", N_("make each changed amount a multiple of N (default: 1)"), option_uint32,
     offsetof(Arguments, goal.step), .low = 1, .high = MAX_AMOUNT},
    {"games", "N",
     N_("games for the figures; balancing plays up to about 150 times as many (default: 200000)"),
     option_uint64, offsetof(Arguments, games), .low = LEAST_DESIGN_GAMES,
     .high = MOST_DESIGN_GAMES},
    {"format", "text|csv|json|svg",
     N_("print, also on a terminal; CSV and JSON can be read back with --board"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool conclude(const Arguments *arguments, const Design *design, Error *error)
{
    /* CSV is only the board, so what the other formats say goes beside it. */
    const bool told = arguments->format != FORMAT_CSV || isatty(STDERR_FILENO);
    if (arguments->format == FORMAT_CSV && design->balanced && told)
        design_report_print(stderr, FORMAT_TEXT, design);
    else if (design->balanced && !told && !arguments->game.seed.given)
        prose_complain(
            line_format(_("the seed was %s"), figure_digits(design->original.seed).text).text);
    if (design->stopped) {
        error_set(error, STATUS_INTERRUPTED, "%s",
                  told ? "" : _("interrupted: this is the best board so far"));
        return false;
    }
    if (!design->balanced || design_reached(design))
        return true;
    const Roster roster = roster_of(&design->changed.lineup);
    if (told)
        return FAIL_QUIETLY(error, STATUS_IMPLAUSIBLE);
    error_set(error, STATUS_IMPLAUSIBLE, "%s %s",
              _("The goal was not reached: this is the nearest board found."),
              design_verdict(design, &roster).text);
    return false;
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    if (arguments->game.random_board.used)
        return FAIL_USAGE(error, _("design needs one board; to start from a random one, save it "
                                   "with 'banco board --random-board ... --format csv'"));
    Settings settings;
    if (!settings_resolve(&arguments->game, false, &settings, error))
        return false;
    if (settings.random_board.used)
        return FAIL_USAGE(error, _("design needs one board, and the settings have a random one; "
                                   "name one, as in design --board capitals"));
    Design design = design_of(&settings, &arguments->goal, arguments->games);
    if (arguments->format == FORMAT_AUTO && app) {
        design_screen_open(app, &design, arguments->even, arguments->threads);
        return true;
    }

    const Workers workers = {arguments->threads, interrupt_catch()};
    if (arguments->even)
        design_balance(&design, workers, progress_line_percent());
    else if (arguments->format != FORMAT_CSV)
        design_assess(&design, workers);
    progress_line_finish();
    if (failure_pending())
        return false;
    design_report_print(stdout, arguments->format, &design);
    fflush(stdout);
    if (settings.balances[0] &&
        (arguments->format == FORMAT_CSV || arguments->format == FORMAT_JSON))
        prose_complain(_("a board holds no handicap, so give --balance again with it"));
    return conclude(arguments, &design, error);
}

static const Arguments DEFAULTS = {.goal = {.timeouts = USUAL_TIMEOUTS, .step = 1},
                                   .games = USUAL_DESIGN_GAMES,
                                   .game = DEFAULT_GAME_OPTIONS};

const Command DESIGN_COMMAND = {
    .name = "design",
    .summary = N_("edit a board with live results, or have it balanced"),
    .description = N_("A terminal gets an editor, whose figures follow every change. A pipe gets "
                      "the figures and a hint. --even changes prices and rents until every share "
                      "of the wins is within 1 point of even and few games time out; if it cannot, "
                      "it gives the nearest board and exits with 3."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco design --board my-board.csv", N_("Edit a board.")},
                 {"banco design --even --format csv > even.csv", N_("Have it balanced for you.")},
                 {"banco design --even --keep 1-3 --step 10 --format text",
                  N_("Keep three squares, use round numbers, and list the changes.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
