#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "game/commands/options/match.h"
#include "game/display/roster.h"
#include "game/review/report.h"
#include "game/review/screen/review.h"
#include "game/watch/screen/viewer.h"

typedef struct {
    MatchChoice choice;
    Operands files;
    const char *subject; /* NULL unless given */
    uint32_t rollouts;
    Format format;
    uint32_t threads;
} Arguments;

static const Option FILE_OPERAND = {"match",
                                    N_("MATCH"),
                                    N_("a match that was saved with s in the viewer"),
                                    option_operands,
                                    offsetof(Arguments, files),
                                    .high = MOST_MATCHES};

static const Option OPTIONS[] = {
    {"for", N_("PLAYER"),
     N_("whose decisions to grade (default: a person's, or else those of every player)"),
     option_text, .offset = offsetof(Arguments, subject)},
    {"rollouts", "N",
     N_("games played out for each answer (default: 20000, or fewer in a match of many decisions)"),
     option_uint32, offsetof(Arguments, rollouts), .low = 100, .high = MAX_ROLLOUTS},
    {"format", "text|json|svg", N_("print, also on a terminal"), option_format,
     .offset = offsetof(Arguments, format)},
    {0},
};

static bool print(const Arguments *arguments, const ReviewJob *jobs, size_t count, Error *error)
{
    Reviews *all = reviews_new(jobs, count);
    reviews_run(all, (Workers){arguments->threads, interrupt_catch()}, progress_line_percent());
    progress_line_finish();
    if (!failure_pending())
        reviews_print(stdout, arguments->format, all);
    const bool complete = all->complete && !failure_pending();
    reviews_free(all);
    return complete || FAIL_QUIETLY(error, STATUS_INTERRUPTED);
}

static bool load(const Arguments *arguments, const char *file, SavedMatch *match, ReviewJob *job,
                 Error *error)
{
    MatchChoice choice = arguments->choice;
    choice.file = file;
    if (!match_choice_load(&choice, false, match, error))
        return false;
    *job = (ReviewJob){.record = &match->record,
                       .subject = review_person(&match->record),
                       .rollouts = arguments->rollouts,
                       .stand_in = NO_STAND_IN,
                       .file = arguments->files.count > 1 ? file : NULL};
    if (!arguments->subject ||
        roster_find(&match->record.settings.lineup, arguments->subject, &job->subject, error))
        return true;
    return job->file ? FAIL_USAGE(error, "%s: --for: %s", file, error->message.text)
                     : FAIL_USAGE(error, "--for: %s", error->message.text);
}

static bool show(const Arguments *arguments, const ReviewJob *jobs, size_t count, App *app,
                 Error *error)
{
    if (arguments->format != FORMAT_AUTO || !app)
        return print(arguments, jobs, count, error);
    if (count > 1)
        reviews_open(app, jobs, count, arguments->threads);
    else
        viewer_open(app, jobs->record,
                    &(ViewerOptions){.file = arguments->files.words[0],
                                     .speed = USUAL_SPEED,
                                     .threads = arguments->threads,
                                     .review = jobs});
    return true;
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    const size_t count = MAX(arguments->files.count, 1);
    if (count > 1 && arguments->format == FORMAT_SVG)
        return FAIL_USAGE(error, _("--format svg draws one match at a time"));
    SavedMatch *matches = memory_new(count, sizeof *matches);
    ReviewJob jobs[MOST_MATCHES];
    bool done = true;
    for (size_t i = 0; i < count && done; i++)
        done = load(arguments, arguments->files.words[i], &matches[i], &jobs[i], error);
    done = done && show(arguments, jobs, count, app, error);
    for (size_t i = 0; i < count; i++)
        saved_match_free(&matches[i]);
    free(matches);
    return done;
}

static const Arguments DEFAULTS = {.choice.game = DEFAULT_GAME_OPTIONS};

const Command REVIEW_COMMAND = {
    .name = "review",
    .summary = N_("grade the decisions of a match, and tell luck from skill"),
    .description = N_("Tries buying and passing at each offer, on the same dice, and lists the "
                      "costliest decisions first. It also splits the result into luck and skill, "
                      "and finds the rolls that turned the match. On a terminal, Enter goes to a "
                      "turn, where you can try the other answer, and t asks each error again. Of "
                      "several matches it gives the worst decisions of all, and any habit."),
    .operand = &FILE_OPERAND,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               MATCH_GROUPS},
    .examples = {{"banco review match.json", N_("Learn from a match that you saved with s.")},
                 {"banco review *.json", N_("Find your worst decisions of all, and your habit.")},
                 {"banco review --seed 42 --game 17 --for cautious",
                  N_("See where a strategy went wrong in one game of a batch.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
