/* The program's commands. This is the only file that knows every model. */
#include <string.h>

#include "base/language.h"
#include "cli/command.h"

extern const Command WATCH_COMMAND;
extern const Command TRACE_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command REFEREE_COMMAND;
extern const Command VERIFY_COMMAND;
extern const Command BATCH_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command SWEEP_COMMAND;
extern const Command DESIGN_COMMAND;
extern const Command BOARD_COMMAND;
extern const Command LIFE_COMMAND;
extern const Command CAKE_COMMAND;
extern const Command ODDS_COMMAND;

const Command *const COMMANDS[] = {
    &WATCH_COMMAND,  &TRACE_COMMAND, &REVIEW_COMMAND, &REFEREE_COMMAND,
    &VERIFY_COMMAND, &BATCH_COMMAND, &SOLVE_COMMAND,  &SWEEP_COMMAND,
    &DESIGN_COMMAND, &BOARD_COMMAND, &LIFE_COMMAND,   &CAKE_COMMAND,
    &ODDS_COMMAND,   NULL,
};

const CommandHeading COMMAND_HEADINGS[] = {
    {&WATCH_COMMAND, N_("Watch a match, or play in it:")},
    {&REFEREE_COMMAND, N_("Check your solution:")},
    {&BATCH_COMMAND, N_("Find the best strategy:")},
    {&DESIGN_COMMAND, N_("Design a board:")},
    {&LIFE_COMMAND, N_("Try three more models:")},
    {0},
};

const char PROGRAM_DESCRIPTION[] =
    N_("Four buying strategies play a simplified Banco Imobiliário (Monopoly), and many games say "
       "which is best. A terminal gets a screen; a pipe gets text.");

const Example PROGRAM_EXAMPLES[] = {
    {"banco", N_("Watch a match. Press b there for the statistics, and ? for the keys.")},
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
