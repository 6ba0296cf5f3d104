#include "game/league/screen/league.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/form/form.h"
#include "game/commands/options/entrants.h"
#include "game/league/findings.h"
#include "game/league/report.h"
#include "io/prose.h"

extern const Command LEAGUE_COMMAND;

typedef struct {
    Operands entrants;
    uint32_t seats;
    uint64_t games;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const Option ENTRANT_OPERAND = {
    "entrant",
    N_("ENTRANT"),
    N_("A folder of .lua files, one such file, a strategy such as cautious:120, or built-in for "
       "all that banco has."),
    option_operands,
    offsetof(Arguments, entrants),
    .high = MOST_OPERANDS,
    .words = entrants_word,
    .label = N_("entrant")};

static const Option OPTIONS[] = {
    {"seats", "N", N_("players at a table (default: 4, or all the entrants if they are fewer)"),
     option_uint32, offsetof(Arguments, seats), .low = MIN_PLAYERS, .high = MAX_PLAYERS,
     .label = N_("at a table")},
    {"games", "N",
     N_("about how many games each entrant plays (default: 20000, or more where many tables "
        "share their dice)"),
     option_uint64, offsetof(Arguments, games), .low = 1, .high = MOST_LEAGUE_GAMES,
     .label = N_("games each")},
    {"format", "text|json|csv|svg", N_("print, also on a terminal"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool gather(const Arguments *arguments, League *league, Error *error)
{
    if (arguments->game.balances.count > 1)
        return FAIL_USAGE(error, _("--balance: in a league, all start with the same amount"));
    if (!entrants_add_lineup(league, &arguments->game.lineup, error) ||
        !settings_resolve(&arguments->game, true, &league->settings, error))
        return false;
    if (rules_have(league->settings.rules, ORDER_FIXED))
        option_note_unused("rule order=fixed");
    /* A handicap from another screen belongs to its players. */
    memset(league->settings.balances, 0, sizeof league->settings.balances);
    for (size_t i = 0; i < arguments->entrants.count; i++)
        if (!entrants_add(league, arguments->entrants.words[i], error))
            return false;
    if (league->count + league->withdrawn_count == 0 &&
        !entrants_add(league, BUILT_IN_ENTRANTS, error))
        return false;
    entrants_sort(league);
    const size_t given = league->count + league->withdrawn_count;
    if (given < MIN_PLAYERS)
        return FAIL_USAGE(error, _("a league needs two entrants or more; add built-in to meet "
                                   "banco's own strategies"));
    return league->seats <= given ||
           FAIL_USAGE(error, _("--seats: %zu entrants cannot fill a table of %u"), given,
                      league->seats);
}

/* NULL if too few entrants are left. */
static LeagueScore *play(League *league, uint32_t threads)
{
    const Workers workers = {threads, interrupt_catch()};
    while (league->count >= MIN_PLAYERS) {
        LeagueScore *score = score_new(league);
        league_play(league, workers, progress_line_percent(), score);
        progress_line_finish();
        if (!league_withdraw_failed(league))
            return score;
        free(score);
    }
    return NULL;
}

static bool print(const Arguments *arguments, League *league, Error *error)
{
    const Format format = arguments->format;
    LeagueScore *score = play(league, arguments->threads);
    if (!score || format == FORMAT_SVG)
        league_print_withdrawn(stderr, league);
    if (!score)
        return FAIL(error, "%s", league_too_few());
    const Standings standings = standings_of(league, score);
    league_report_print(stdout, format, &standings);
    const Notes notes = league_notes(&standings, false);
    for (size_t i = 0; i < notes.count && format == FORMAT_CSV; i++)
        prose_complain(notes.of[i].text);
    const bool partial = standings_are_partial(&standings);
    free(score);
    return !partial || partial_ending(format, error);
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    const bool on_screen = app && arguments->format == FORMAT_AUTO;
    if (on_screen && app_is_running(app) && arguments->entrants.count == 0 &&
        arguments->game.lineup.count == 0)
        return form_open(app, &LEAGUE_COMMAND, arguments, &arguments->game, error);
    /* The reasons for withdrawals are worded as they arise. */
    if (arguments->format == FORMAT_JSON || arguments->format == FORMAT_CSV)
        language_make_neutral();
    League league = {.seats = arguments->seats, .games = arguments->games};
    const bool gathered = gather(arguments, &league, error);
    if (gathered && on_screen) {
        league_screen_open(app, &league, arguments->threads);
        return true;
    }
    const bool done = gathered && print(arguments, &league, error);
    league_free(&league);
    return done;
}

static const Arguments DEFAULTS = {.game = DEFAULT_GAME_OPTIONS};

const Command LEAGUE_COMMAND = {
    .name = "league",
    .summary = N_("rank up to 200 strategies, such as a class's own"),
    .description =
        N_("Seats 2 to 200 entrants at tables of four, on the same dice. It ranks them, says "
           "which places cannot be told apart, and shows who beats whom. An ENTRANT is a folder "
           "of .lua files (see man banco-script), one such file, an entry as in --players, or "
           "built-in for banco's own strategies, which is the default. A script that fails is "
           "withdrawn, and the league is that of the others."),
    .operand = &ENTRANT_OPERAND,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco league class/", N_("Rank a class's scripts.")},
                 {"banco league mine.lua built-in", N_("See how your own script fares.")},
                 {"banco league cautious:0 cautious:80 cautious:160 --seats 2",
                  N_("Compare three reserves, one against one.")},
                 {"banco league class/ --format svg > league.svg",
                  N_("Make a picture for a slide.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
