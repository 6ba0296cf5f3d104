#include "base/language.h"
#include "cli/command.h"
#include "game/commands/options/script.h"
#include "game/commands/options/settings.h"
#include "game/commands/print_trace.h"
#include "game/study/chances.h"

typedef struct {
    MatchOptions match;
    uint32_t rollouts;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"chances", N_("ROLLOUTS"),
     N_("add the chances of winning after each turn, from so many games played on from there"),
     option_uint32, offsetof(Arguments, rollouts), .low = 1, .high = MAX_ROLLOUTS},
    {"format", "text|jsonl", N_("sentences (the default), or one JSON object a line"),
     option_format, offsetof(Arguments, format),
     .high = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSONL)},
    {0},
};

static bool run(const void *parsed, Error *error)
{
    const Arguments *arguments = parsed;
    Settings settings;
    Position position;
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error))
        return false;
    OwnedScript owned = script_read(&arguments->match);
    Match match;
    match_start(&match, &settings, arguments->match.game, owned.script);
    print_trace(&match, arguments->format, arguments->rollouts,
                (Workers){.threads = arguments->threads});
    script_free(&owned);
    return true;
}

static const Arguments DEFAULTS = {.match.game = 1, .game = DEFAULT_GAME_OPTIONS};

const Command TRACE_COMMAND = {
    .name = "trace",
    .summary = N_("print one match, turn by turn"),
    .description = N_("Prints every turn of one match, with the reason for each decision. Give it "
                      "the rolls of your own program to find where the two differ."),
    .groups = {{NULL, GAME_NUMBER_OPTIONS, offsetof(Arguments, match.game)},
               {NULL, OPTIONS, 0},
               {NULL, SCRIPT_OPTIONS, offsetof(Arguments, match)},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco trace --seed 42 --game 17", N_("Read one game of a batch.")},
                 {"banco trace --rule order=fixed --dice 3,1,6,2 --coins y --format jsonl",
                  N_("Start with these rolls, in the order of --players.")},
                 {"banco trace --seed 42 --chances 1000", N_("See when the match was decided.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
