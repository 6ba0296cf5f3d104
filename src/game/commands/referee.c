#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/options/alias.h"
#include "game/commands/options/from_json.h"
#include "game/commands/options/settings.h"
#include "game/referee/report/report.h"
#include "game/referee/screen/findings.h"
#include "io/prose.h"

enum { MAX_LOGS = 4096 };

typedef struct {
    const char *files[MAX_LOGS];
    size_t count;
} Logs;

typedef struct {
    Logs logs;
    Aliases aliases;
    Format format;
    GameOptions game;
} Arguments;

static bool parse_log(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    Logs *logs = target;
    if (logs->count == MAX_LOGS)
        return FAIL_USAGE(error, _("the limit is %d logs at a time"), MAX_LOGS);
    logs->files[logs->count++] = text;
    return true;
}

static const Option LOG_OPERAND = {"log", N_("LOG"), .parse = parse_log,
                                   .offset = offsetof(Arguments, logs)};

static const Option OPTIONS[] = {
    {"format", "text|json|csv", N_("print the report, with no screen"), option_format,
     offsetof(Arguments, format),
     .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_CSV)},
    {0},
};

static bool judge_file(const char *file, LogRequest request, Verdict *verdict, Error *error)
{
    TextReader *in = text_reader_open(file, 0, error);
    if (!in)
        return false;
    ProgressLine progress = progress_line_start(false);
    request.progress = progress_line_counts(&progress);
    const bool judged = log_judge(in, file, &request, verdict, error);
    progress_line_finish(&progress);
    text_reader_close(in);
    return judged;
}

/* Among several logs, one that cannot be read is a row like the others. Returns the exit status. */
static Status judge_all(Submission *submissions, size_t *count, const LogRequest *request)
{
    Status status = STATUS_OK;
    for (size_t index = 0; index < *count; index++) {
        Submission *submission = &submissions[index];
        Error error;
        submission->verdict = memory_new(1, sizeof(Verdict));
        if (!judge_file(submission->file, *request, submission->verdict, &error)) {
            free(submission->verdict);
            submission->verdict = NULL;

            prose_complain(error.message.text);
            status = error.status;
        } else if (status == STATUS_OK && !ruling_is_clear(&submission->verdict->ruling)) {
            status = STATUS_IMPLAUSIBLE;
        }
        if (*request->stop) {
            *count = index + 1;
            return STATUS_INTERRUPTED;
        }
    }
    return status;
}

static bool check_arguments(const Arguments *arguments, Settings *settings, Error *error)
{
    if (arguments->logs.count == 0 && isatty(STDIN_FILENO))
        return FAIL_USAGE(error, _("referee needs a log: name a file, or pipe your program into "
                                   "it. 'banco referee --help' shows what a log is"));
    if (!settings_resolve(&arguments->game, false, settings, error))
        return false;
    if (arguments->game.seed.given || arguments->game.random_board.used)
        prose_complain(_("the dice and the prices come from the log, so --seed and --random-board "
                         "change nothing here"));
    Names *names = memory_new(1, sizeof *names);
    const bool named = names_start(names, &settings->lineup, &arguments->aliases, error);
    free(names);
    return named;
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    Settings settings;
    if (!check_arguments(arguments, &settings, error))
        return false;
    size_t count = MAX(arguments->logs.count, 1);
    Submission *submissions = memory_new(count, sizeof *submissions);
    for (size_t index = 0; index < count; index++)
        submissions[index].file = arguments->logs.count > 0 ? arguments->logs.files[index] : "-";
    const bool on_screen = count == 1 && arguments->format == FORMAT_AUTO && app;
    const RefereeOptions options = {arguments->game.board != NULL, arguments->game.rules_given,
                                    .keep_replays = on_screen};
    const LogRequest request = {&settings, options, &arguments->aliases, settings_from_json,
                                .stop = interrupt_catch()};
    const Status status = judge_all(submissions, &count, &request);
    interrupt_release();
    if (on_screen && status == STATUS_IMPLAUSIBLE) {
        findings_screen_open(app, submissions->verdict);
        free(submissions);
        return true;
    }
    if (count > 1 || submissions->verdict)
        referee_report_print(stdout, arguments->format, submissions, count);
    for (size_t index = 0; index < count; index++) {
        if (submissions[index].verdict)
            replays_free(&submissions[index].verdict->ruling.replays);
        free(submissions[index].verdict);
    }
    free(submissions);
    return status == STATUS_OK || FAIL_QUIETLY(error, status);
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
    static char text[sizeof LOGGING_CODE + 1024];
    snprintf(text, sizeof text, "%s\n\n%s",
             _("Print @turn once the square is settled, also for the turn that bankrupts, and\n"
               "@end after each game. Here p is the player and s is the property that it acted\n"
               "on. Only player, square and balance are needed."),
             LOGGING_CODE);
    return text;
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
    .many_operands = true,
    .groups = {{NULL, ALIAS_OPTIONS, offsetof(Arguments, aliases)},
               {NULL, OPTIONS, 0},
               GAME_GROUPS(Arguments)},
    .examples = {{"python3 main.py | banco referee", N_("Judge your solution as it runs.")},
                 {"banco referee *.log --format csv",
                  N_("Judge a pile of them, with a row each.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
