#include "game/watch/trace.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/progress_line.h"
#include "game/commands/options/match.h"
#include "game/play/chances.h"
#include "tui/app.h"

typedef struct {
    MatchChoice choice;
    uint32_t rollouts;
    Format format;
    uint32_t threads;
} Arguments;

static const Option OPTIONS[] = {
    {"chances", N_("ROLLOUTS"),
     N_("add the chances of winning after each turn, from so many games played on from there"),
     option_uint32, offsetof(Arguments, rollouts), .low = 1, .high = MAX_ROLLOUTS},
    {"format", "text|jsonl|svg",
     N_("sentences (the default), one JSON object a line, or charts of the balances and the "
        "chances"),
     option_format, .offset = offsetof(Arguments, format)},
    {0},
};

static void trace(const Arguments *arguments, const MatchRecord *record)
{
    const Workers workers = {.threads = arguments->threads};
    if (arguments->format != FORMAT_SVG) {
        trace_print(stdout, record, arguments->format, arguments->rollouts, workers);
        return;
    }
    Picture *picture = picture_new();
    trace_picture(picture, record, arguments->rollouts, workers, progress_line_counts(false));
    progress_line_finish();
    if (!failure_pending())
        picture_write(stdout, picture);
    picture_free(picture);
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    /* It can take hours, and its rows are its only sign of progress. */
    if (arguments->rollouts > 0 && app_is_running(app))
        return FAIL_USAGE(error, _("--chances is for a shell; here, watch shows the chances"));
    SavedMatch match;
    const bool done = match_choice_load(&arguments->choice, false, &match, error);
    if (done)
        trace(arguments, &match.record);
    saved_match_free(&match);
    return done && !failure_pending();
}

static const Arguments DEFAULTS = {.choice.game = DEFAULT_GAME_OPTIONS};

const Command TRACE_COMMAND = {
    .name = "trace",
    .summary = N_("print one match, turn by turn"),
    .description = N_("Prints every turn of one match, with the reason for each decision. Give it "
                      "the rolls of your own program to find where the two differ."),
    .operand = &MATCH_OPERAND,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               MATCH_GROUPS},
    .examples = {{"banco trace --seed 42 --game 17", N_("Read one game of a batch.")},
                 {"banco trace --rule order=fixed --dice 3,1,6,2 --coins y --format jsonl",
                  N_("Start with these rolls, in the order of --players.")},
                 {"banco trace --seed 42 --chances 1000", N_("See when the match was decided.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .only_prints = true,
    .run = run,
};
