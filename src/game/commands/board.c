#include "base/language.h"
#include "cli/command.h"
#include "game/commands/options/match.h"
#include "game/commands/options/settings.h"
#include "game/display/board_file.h"

typedef struct {
    uint64_t number;
    Format format;
    GameOptions game;
} Arguments;

static const Option OPTIONS[] = {
    {"format", "text|csv|json", N_("CSV and JSON can be read back with --board"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool run(const void *parsed, App *app, Error *error)
{
    (void)app;
    const Arguments *arguments = parsed;
    Settings settings;
    if (!settings_resolve(&arguments->game, false, &settings, error))
        return false;
    if (arguments->number != 1 && !settings.random_board.used)
        option_note_unused("game");
    Match match;
    match_start(&match, &settings, arguments->number, (GivenDraws){0});
    board_print(stdout, arguments->format, &match);
    return true;
}

static const Arguments DEFAULTS = {.number = 1, .game = DEFAULT_GAME_OPTIONS};

const Command BOARD_COMMAND = {
    .name = "board",
    .summary = N_("show a board as it was understood"),
    .description = N_("Prints the 20 properties of a board, and points out any player that can "
                      "never buy on it. A board file has a row for each property: a price and a "
                      "rent, with or without a name and a header."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, GAME_NUMBER_OPTIONS, offsetof(Arguments, number)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco board --format csv > my-board.csv", N_("Start a board of your own.")},
                 {"banco board --board my-board.csv", N_("Check how a file is read.")},
                 {"banco board --random-board 100-300,10-60 --seed 42 --game 17",
                  N_("See the board that one game drew.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .only_prints = true,
    .run = run,
};
