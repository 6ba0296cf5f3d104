#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "game/commands/options/script.h"
#include "game/commands/options/settings.h"
#include "game/commands/print_trace.h"
#include "game/screens/session.h"
#include "tui/terminal.h"

typedef struct {
    MatchOptions match;
    bool playing;
    double speed;
    Format format;
    uint32_t threads;
    GameOptions game;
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
     offsetof(Arguments, format), .high = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSONL)},
    {0},
};

static bool run(const void *parsed, Error *error)
{
    const Arguments *arguments = parsed;
    const bool on_screen = arguments->format == FORMAT_AUTO && terminal_usable();
    Settings settings;
    Position position;
    if (!settings_resolve(&arguments->game, on_screen, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error))
        return false;
    OwnedScript owned = script_read(&arguments->match);
    Match match;
    match_start(&match, &settings, arguments->match.game, owned.script);
    bool done = true;
    if (on_screen)
        done =
            session_match(&match, arguments->speed, arguments->playing, arguments->threads, error);
    else
        print_trace(&match, arguments->format, 0, (Workers){0});
    script_free(&owned);
    return done;
}

static const Arguments DEFAULTS = {
    .match.game = 1, .speed = USUAL_SPEED, .game = DEFAULT_GAME_OPTIONS};

const Command WATCH_COMMAND = {
    .name = "watch",
    .summary = N_("watch a match, turn by turn (the default)"),
    .description = N_("Shows one match on the ring, paused before its first turn. Step it either "
                      "way, see why each player buys or passes, and take a seat yourself: put "
                      "human in --players, or press t. Press ? there for all the keys."),
    .groups = {{NULL, GAME_NUMBER_OPTIONS, offsetof(Arguments, match.game)},
               {NULL, OPTIONS, 0},
               {NULL, SCRIPT_OPTIONS, offsetof(Arguments, match)},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco watch --seed 42 --game 17",
                  N_("Watch the 17th game of 'banco batch --seed 42'.")},
                 {"banco watch --auto --speed 8", N_("Let a match play itself.")},
                 {"banco watch --players human,demanding,cautious",
                  N_("Play against two strategies.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
