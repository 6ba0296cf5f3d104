#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "game/commands/options/match.h"
#include "game/watch/screen/viewer.h"
#include "game/watch/trace.h"

typedef struct {
    MatchChoice choice;
    bool playing;
    double speed;
    Format format;
    uint32_t threads;
} Arguments;

static bool parse_speed(const Option *option, const char *text, void *target, Error *error)
{
    return (parse_real(text, 0, (double)option->high, target) && *(double *)target > 0) ||
           FAIL_USAGE(error, _("'%s' is not a number above 0 and up to %d"),
                      text_fit(text, 40).text, (int)option->high);
}

static const Option OPTIONS[] = {
    {"auto", NULL, N_("start playing at once"), option_flag,
     .offset = offsetof(Arguments, playing)},
    {"speed", N_("TURNS_PER_S"), N_("turns a second while playing (default: 2)"), parse_speed,
     offsetof(Arguments, speed), .high = 1000000},
    {"format", "text|jsonl", N_("print the match instead, as a pipe gets it"), option_format,
     .offset = offsetof(Arguments, format)},
    {0},
};

static void print(const Arguments *arguments, const MatchRecord *record)
{
    if (arguments->playing)
        option_note_unused("auto");
    if (arguments->speed != USUAL_SPEED)
        option_note_unused("speed");
    trace_print(stdout, record, arguments->format, 0, (Workers){0});
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    const bool on_screen = arguments->format == FORMAT_AUTO && app;
    SavedMatch match;
    const bool loaded = match_choice_load(&arguments->choice, on_screen, &match, error);
    if (loaded && on_screen)
        viewer_open(app, &match.record,
                    &(ViewerOptions){.file = arguments->choice.file,
                                     .speed = arguments->speed,
                                     .playing = arguments->playing,
                                     .threads = arguments->threads});
    else if (loaded)
        print(arguments, &match.record);
    saved_match_free(&match);
    return loaded && (on_screen || !failure_pending());
}

static const Arguments DEFAULTS = {.choice.game = DEFAULT_GAME_OPTIONS, .speed = USUAL_SPEED};

const Command WATCH_COMMAND = {
    .name = "watch",
    .summary = N_("watch a match, turn by turn (the default)"),
    .description = N_("Shows one match on the ring, paused before its first turn. Step it either "
                      "way, see why each player buys or passes, and take a seat yourself: put "
                      "human in --players, or press t. There s saves the match, r reviews it, x "
                      "edits the position, and ? lists all the keys."),
    .operand = &MATCH_OPERAND,
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               MATCH_GROUPS},
    .examples = {{"banco watch --seed 42 --game 17",
                  N_("Watch the 17th game of 'banco batch --seed 42'.")},
                 {"banco watch --auto --speed 8", N_("Let a match play itself.")},
                 {"banco watch --players human,demanding,cautious",
                  N_("Play against two strategies.")},
                 {"banco watch match.json", N_("Go on with a match that you saved with s.")},
                 {"banco watch --position position.json", N_("See who wins from there.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
