/* The program's commands. Only this file and file_kinds.c know every model. */
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "cli/command.h"
#include "game/commands/options/settings.h"
#include "game/display/roster.h"
#include "game/display/screen/open.h"
#include "game/display/settings_text.h"

extern const Command WATCH_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command SETUP_COMMAND;
extern const Command RULES_COMMAND;
extern const Command TRACE_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command REFEREE_COMMAND;
extern const Command VERIFY_COMMAND;
extern const Command BATCH_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command LEAGUE_COMMAND;
extern const Command SWEEP_COMMAND;
extern const Command DESIGN_COMMAND;
extern const Command BOARD_COMMAND;
extern const Command LIFE_COMMAND;
extern const Command CAKE_COMMAND;
extern const Command ODDS_COMMAND;

const Command *const COMMANDS[] = {
    &WATCH_COMMAND,   &PLAY_COMMAND,   &RULES_COMMAND,
    &SETUP_COMMAND,   &TRACE_COMMAND,  &REVIEW_COMMAND,
    &REFEREE_COMMAND, &VERIFY_COMMAND, &BATCH_COMMAND,
    &SOLVE_COMMAND,   &LEAGUE_COMMAND, &SWEEP_COMMAND,
    &DESIGN_COMMAND,  &BOARD_COMMAND,  &LIFE_COMMAND,
    &CAKE_COMMAND,    &ODDS_COMMAND,   NULL,
};

const CommandHeading COMMAND_HEADINGS[] = {
    {&WATCH_COMMAND, N_("Watch a match, or play in it:")},
    {&REFEREE_COMMAND, N_("Check your solution:")},
    {&BATCH_COMMAND, N_("Find the best strategy:")},
    {&DESIGN_COMMAND, N_("Design a board:")},
    {&LIFE_COMMAND, N_("Try three more models:")},
    {0},
};

/* A command that is not here still answers to its name. */
const MenuEntry MENU[] = {
    {"watch", N_("Watch a match")},
    {"play", N_("Play against the strategies")},
    {"batch", N_("Statistics of 300 games")},
    {"setup", N_("Change the board, players, rules")},
    {"rules", N_("The rules and the strategies")},
    {"open", N_("Open a match, a board or a log")},
    {0},
    {"solve", N_("Find the best plan")},
    {"league", N_("Hold a league")},
    {"sweep", N_("Vary a setting")},
    {"design", N_("Design a board")},
    {"referee", N_("Check your own solution")},
    {0},
    {"life", N_("The Game of Life")},
    {"cake", N_("Divide the Cake")},
    {"odds", N_("The odds of a meeting")},
};
const size_t MENU_LENGTH = COUNT_OF(MENU);
const char MENU_ABOUT[] =
    N_("The menu leads to all that banco does. Choose a line, or type a name or any part "
       "of a line. Options may follow a name, as in a shell: batch --board rivers.\n\n"
       "The board, the players, the money, the rules and the seed carry from one screen "
       "to the next. Esc leads back through the last eight, and through any with unsaved "
       "work.");
const char MENU_EXAMPLE[] = "batch --board rivers";

const char PROGRAM_DESCRIPTION[] =
    N_("Four buying strategies play a simplified Banco Imobiliário (Monopoly), and many games say "
       "which is best. A terminal gets a screen; a pipe gets text.");

const Example PROGRAM_EXAMPLES[] = {
    {"banco", N_("Watch a match. Press : there for the menu, and ? for the keys.")},
    {"banco batch --seed 42 --format text", N_("Print the four answers from 300 games.")},
    {"python3 main.py | banco referee", N_("Find the rules that your solution breaks.")},
    {"banco batch --help", N_("See what a command can do. Each has its own help.")},
};

/* A match on a terminal and the report elsewhere, unless an option belongs to only one of the two.
 */
const Command *commands_implied(char *const *words, bool on_terminal)
{
    bool prints = !on_terminal;
    for (; *words; words++) {
        if (strncmp(*words, "--", 2) != 0)
            continue;
        const Line name = line_format("%.*s", (int)strcspn(*words + 2, "="), *words + 2);
        size_t offset;
        const bool of_watch = command_find_option(&WATCH_COMMAND, name.text, &offset);
        const bool of_batch = command_find_option(&BATCH_COMMAND, name.text, &offset);
        if (of_watch != of_batch)
            return of_watch ? &WATCH_COMMAND : &BATCH_COMMAND;
        prints |= strcmp(name.text, "format") == 0;
    }
    return prints ? &BATCH_COMMAND : &WATCH_COMMAND;
}

void commands_carry(const App *app, const Option *group, void *target)
{
    if (group == GAME_OPTIONS && settings_current(app))
        settings_start_from(target, settings_current(app));
}

Line commands_settings(const App *app)
{
    const Settings *settings = settings_current(app);
    if (!settings)
        return (Line){""};
    const Roster roster = roster_of(&settings->lineup);
    Line players = {""};
    for (Player player = 0; player < roster.count; player++)
        line_join(&players, ", ", text_fit(roster.names[player].text, 30).text);
    return line_format("%s\n\n%s\n\n%s", settings_summary(settings).text, players.text,
                       line_format(_("seed %s"), figure_digits(settings->seed).text).text);
}
