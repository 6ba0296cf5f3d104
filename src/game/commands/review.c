#include "base/language.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/options/match.h"
#include "game/display/roster.h"
#include "game/review/report.h"
#include "game/watch/screen/viewer.h"

typedef struct {
    MatchChoice choice;
    const char *subject; /* NULL unless given */
    uint32_t rollouts;
    Format format;
    uint32_t threads;
} Arguments;

static const Option OPTIONS[] = {
    {"for", N_("PLAYER"),
     N_("whose decisions to grade (default: a person's, or else those of every player)"),
     option_text, .offset = offsetof(Arguments, subject)},
    {"rollouts", "N",
     N_("games played out for each answer (default: 20000, or fewer in a match of many decisions)"),
     option_uint32, offsetof(Arguments, rollouts), .low = 100, .high = MAX_ROLLOUTS},
    {"format", "text|json|svg", N_("print, also on a terminal"), option_format,
     offsetof(Arguments, format),
     .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_SVG)},
    {0},
};

static bool print(const Arguments *arguments, ReviewJob job, Error *error)
{
    ProgressLine progress = progress_line_start(false);
    job.progress = progress_line_percent(&progress);
    Review *review = review_run(&job, (Workers){arguments->threads, interrupt_catch()});
    progress_line_finish(&progress);
    if (!failure_pending())
        review_report_print(stdout, arguments->format, review);
    const bool complete = review->complete && !failure_pending();
    review_free(review);
    return complete || FAIL_QUIETLY(error, STATUS_INTERRUPTED);
}

static bool review_match(const Arguments *arguments, const MatchRecord *record, App *app,
                         Error *error)
{
    ReviewJob job = {.record = record,
                     .subject = review_person(record),
                     .rollouts = arguments->rollouts,
                     .stand_in = NO_STAND_IN};
    if (arguments->subject &&
        !roster_find(&record->settings.lineup, arguments->subject, &job.subject, error))
        return FAIL_USAGE(error, "--for: %s", error->message.text);
    if (arguments->format != FORMAT_AUTO || !app)
        return print(arguments, job, error);
    viewer_open(app, record,
                &(ViewerOptions){.file = arguments->choice.file,
                                 .speed = USUAL_SPEED,
                                 .threads = arguments->threads,
                                 .review = &job});
    return true;
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    SavedMatch match;
    const bool done = match_choice_load(&arguments->choice, false, &match, error) &&
                      review_match(arguments, &match.record, app, error);
    saved_match_free(&match);
    return done;
}

static const Arguments DEFAULTS = {.choice.game = DEFAULT_GAME_OPTIONS};

const Command REVIEW_COMMAND = {
    .name = "review",
    .summary = N_("grade the decisions of a match, and tell luck from skill"),
    .description = N_("Plays both answers to each offer out on the same dice, and lists the "
                      "costliest decisions first. It also splits the result into luck and skill, "
                      "and finds the rolls that turned the match. On a terminal, Enter goes to a "
                      "turn, where you can try the other answer."),
    .operand = &MATCH_OPERAND,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               MATCH_GROUPS},
    .examples = {{"banco review match.json", N_("Learn from a match that you saved with s.")},
                 {"banco review --seed 42 --game 17 --for cautious",
                  N_("See where a strategy went wrong in one game of a batch.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
