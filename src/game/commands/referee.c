#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/options/alias.h"
#include "game/commands/options/from_json.h"
#include "game/commands/options/settings.h"
#include "game/display/screen/open.h"
#include "game/display/settings_text.h"
#include "game/referee/report/report.h"
#include "game/referee/screen/findings.h"
#include "io/prose.h"
#include "tui/app.h"
#include "tui/text_page.h"

/* Once the screen keeps so many turns, later logs keep none. */
enum { MOST_SCENES = 500000 };

typedef struct {
    Operands logs;
    Aliases aliases;
    Format format;
    const char *reports;
    GameOptions game;
} Arguments;

static const Option LOG_OPERAND = {"log", N_("LOG"), .parse = option_operands,
                                   .offset = offsetof(Arguments, logs), .high = MOST_OPERANDS};

static const Option OPTIONS[] = {
    {"format", "text|json|csv", N_("print the report, with no screen"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {"reports", N_("FOLDER"), N_("write each log's whole report to a file of its own there"),
     option_text, .offset = offsetof(Arguments, reports)},
    {0},
};

static void judge_file(Verdict *verdict, const LogRequest *request)
{
    TextReader *in = text_reader_open(verdict->file, 0, &verdict->error);
    if (!in)
        return;
    log_judge(in, verdict->file, request, verdict);
    text_reader_close(in);
}

/* An alias that one log uses, if only in its summary, is no slip for the others. */
static void share_aliases(Pile pile)
{
    uint32_t unused = UINT32_MAX;
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++)
        if (verdict_was_read(row))
            unused &= row->names.unused_aliases & ~row->ruling.summary.used_aliases;
    for (size_t index = 0; index < pile.count; index++)
        pile.verdicts[index].names.unused_aliases = unused;
}

static bool is_a_pipe(const char *path)
{
    struct stat file;
    return strcmp(path, "-") == 0 ||
           (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode));
}

/* The pile ends where a stop came. JSON and CSV are never translated, and a pipe cannot be read
 * again for the words of its error, so `for_data` it is read in English at once. */
static Pile judge_all(const Operands *logs, LogRequest request, bool for_data)
{
    Pile pile = {memory_new(MAX(logs->count, 1), sizeof(Verdict)), 0};
    size_t scenes = 0;
    const Progress progress = progress_line_counts(false);
    if (logs->count <= 1)
        request.progress = progress;
    do {
        if (logs->count > 1)
            progress_report(progress, pile.count, logs->count);
        Verdict *verdict = &pile.verdicts[pile.count];
        verdict->file = logs->count > 0 ? logs->words[pile.count] : "-";
        if (for_data && logs->count > 1 && is_a_pipe(verdict->file))
            language_make_neutral();
        judge_file(verdict, &request);
        language_restore();
        for (size_t index = 0; index < verdict->ruling.replays.count; index++)
            scenes += verdict->ruling.replays.kept[index].count;
        request.options.keep_replays &= scenes < MOST_SCENES;
    } while (++pile.count < logs->count && !*request.stop);
    progress_line_finish();
    share_aliases(pile);
    return pile;
}

/* Reads each file that failed again, for its error in English. */
static void untranslate_errors(Pile pile, const LogRequest *request)
{
    language_make_neutral();
    for (Verdict *row = pile.verdicts; row < pile.verdicts + pile.count && !*request->stop; row++)
        if (!verdict_was_read(row) && !is_a_pipe(row->file))
            judge_file(row, request);
}

static bool is_data(Format format)
{
    return format == FORMAT_JSON || format == FORMAT_CSV;
}

/* Among several logs, one that cannot be read is a row like the others. */
static void print_report(Pile pile, Format format, const LogRequest *request)
{
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++)
        if (!verdict_was_read(row))
            prose_complain(row->error.message.text);
    if (is_data(format))
        untranslate_errors(pile, request);
    else
        pile_sort(pile);
    referee_report_print(stdout, format, pile);
}

static bool check_arguments(const Arguments *arguments, Settings *settings, Error *error)
{
    if (arguments->logs.count == 0 && isatty(STDIN_FILENO))
        return FAIL_USAGE(error, _("referee needs a log: name a file, or pipe your program into "
                                   "it. 'banco referee --help' shows what a log is"));
    if (!settings_resolve(&arguments->game, false, settings, error))
        return false;
    if (lineup_has_script(&settings->lineup))
        return FAIL_USAGE(error, _("the referee cannot judge a player that is a script"));
    if (arguments->game.seed.given || arguments->game.random_board.used)
        prose_complain(_("the dice and the prices come from the log, so --seed and --random-board "
                         "change nothing here"));
    Names names;
    return names_start(&names, &settings->lineup, &arguments->aliases, error);
}

static const char LOGGING_CODE[] =
    "Python:\n"
    "  print(f\"@turn player={p.name} die={die} square={p.square}\",\n"
    "        f\"balance={p.balance} price={s.price} rent={s.rent}\")\n"
    "  print(f\"@end winner={winner.name}\")\n"
    "JavaScript:\n"
    "  console.log(`@turn player=${p.name} die=${die} square=${p.square}`,\n"
    "              `balance=${p.balance} price=${s.price} rent=${s.rent}`);\n"
    "  console.log(`@end winner=${winner.name}`);\n"
    "Java:\n"
    "  System.out.printf(\"@turn player=%s die=%s square=%s balance=%s price=%s \"\n"
    "      + \"rent=%s%n\", p.name, die, p.square, p.balance, s.price, s.rent);\n"
    "  System.out.println(\"@end winner=\" + winner.name);\n"
    "C#:\n"
    "  Console.WriteLine($\"@turn player={p.Name} die={die} square={p.Square} \"\n"
    "      + $\"balance={p.Balance} price={s.Price} rent={s.Rent}\");\n"
    "  Console.WriteLine($\"@end winner={winner.Name}\");\n"
    "Go:\n"
    "  fmt.Printf(\"@turn player=%v die=%v square=%v balance=%v price=%v rent=%v\\n\",\n"
    "      p.Name, die, p.Square, p.Balance, s.Price, s.Rent)\n"
    "  fmt.Printf(\"@end winner=%v\\n\", winner.Name)\n"
    "C:\n"
    "  printf(\"@turn player=%s die=%d square=%d balance=%d price=%d rent=%d\\n\",\n"
    "         p->name, die, p->square, p->balance, s->price, s->rent);\n"
    "  printf(\"@end winner=%s\\n\", winner->name);\n";

/* The two lines that a solution prints, in six languages. */
static const char *how_to_log(void)
{
    static char text[sizeof LOGGING_CODE + 2048];
    snprintf(text, sizeof text, "%s\n\n%s\n%s\n",
             _("Print @turn once the square is settled, also for the turn that bankrupts, and\n"
               "@end after each game. Here p is the player and s is the property that it\n"
               "acted on. Only player, square and balance are needed."),
             LOGGING_CODE,
             _("If the die is out of reach there, print '@roll die=4' where you roll it.\n"
               "For a sharper check, add owner=NAME to @turn: who owns the square by then.\n"
               "If your program plays one game a run, loop it:\n"
               "  for run in $(seq 300); do python3 main.py; done | banco referee"));
    return text;
}

static void show_how_to_log(App *app)
{
    const char *start = _("Add two prints to your program, and save its output:\n"
                          "  python3 main.py > game.log\n"
                          "Then press Enter here, to open that log.");
    char text[sizeof LOGGING_CODE + 4096];
    snprintf(text, sizeof text, "%s\n\n%s", start, how_to_log());
    text_page_open(app, _("referee · two lines to add"), text, true);
}

static bool is_same_game(const Settings *one, const Settings *other)
{
    return strcmp(lineup_entries(&one->lineup).text, lineup_entries(&other->lineup).text) == 0 &&
           one->balance == other->balance && one->bonus == other->bonus &&
           one->limit == other->limit;
}

/* A solution knows nothing of what was tried on other screens, so their settings would accuse it.
 * They are set aside, and hold again afterwards. */
static void show(App *app, Pile pile, const Settings *judged_by)
{
    const bool sets_aside = settings_current(app) != NULL;
    const Settings current = sets_aside ? *settings_current(app) : *judged_by;
    pile_sort(pile);
    referee_screen_open(app, pile);
    if (sets_aside)
        settings_carry(app, &current);
    if (!is_same_game(&current, judged_by))
        prose_complain(_("your settings do not apply here; give others as in :referee --bonus 50"));
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    const bool on_screen = app && arguments->format == FORMAT_AUTO && !arguments->reports;
    if (on_screen && arguments->logs.count == 0 && (app_is_running(app) || isatty(STDIN_FILENO))) {
        show_how_to_log(app);
        return true;
    }
    Settings settings;
    if (!check_arguments(arguments, &settings, error))
        return false;
    const RefereeOptions options = {arguments->game.board != NULL, arguments->game.rules_given,
                                    .keep_replays = on_screen};
    const LogRequest request = {&settings, options, &arguments->aliases, settings_from_json,
                                .stop = interrupt_catch()};
    const Pile pile = judge_all(&arguments->logs, request, is_data(arguments->format));
    interrupt_release();
    const Status status = *request.stop ? STATUS_INTERRUPTED : pile_status(pile);
    bool done = !arguments->reports || referee_reports_save(arguments->reports, pile, error);
    if (pile.count == 1 && !verdict_was_read(pile.verdicts)) {
        error_set(error, status, "%s", pile.verdicts->error.message.text);
        done = false;
    } else if (on_screen && !*request.stop &&
               (pile.count > 1 || status != STATUS_OK || app_is_running(app))) {
        show(app, pile, &settings);
        return true;
    } else {
        print_report(pile, arguments->format, &request);
    }
    pile_free(pile);
    return done && (status == STATUS_OK || FAIL_QUIETLY(error, status));
}

static const Arguments DEFAULTS = {.game = DEFAULT_GAME_OPTIONS};

const Command REFEREE_COMMAND = {
    .name = "referee",
    .summary = N_("find where your own solution breaks a rule"),
    .description = N_("Have your program print a line after each turn and each game, and pipe it "
                      "in. The referee plays every turn again by the rules, and shows the first "
                      "line of each fault, what was due there, and the usual cause. It needs no "
                      "board, and works out which readings you follow. With a fault, it exits "
                      "with status 3."),
    .appendix = how_to_log,
    .operand = &LOG_OPERAND,
    .starts_afresh = true,
    .groups = {{NULL, ALIAS_OPTIONS, offsetof(Arguments, aliases)},
               {NULL, OPTIONS, 0},
               GAME_GROUPS(Arguments)},
    .examples = {{"python3 main.py | banco referee", N_("Judge your solution as it runs.")},
                 {"banco referee *.log", N_("Judge a pile of them, with a row each.")},
                 {"banco referee *.log --reports feedback --format csv",
                  N_("Write a page of feedback for each, and print a sheet.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
