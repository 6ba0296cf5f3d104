/* The commands, one file each. */
#pragma once

#include "cli/command.h"

extern const Command WATCH_COMMAND;
extern const Command BATCH_COMMAND;
extern const Command TRACE_COMMAND;
extern const Command BOARD_COMMAND;
extern const Command SWEEP_COMMAND;
extern const Command VERIFY_COMMAND;
extern const Command LIFE_COMMAND;
extern const Command CAKE_COMMAND;
extern const Command ODDS_COMMAND;

/* What runs when no command is named: a match on a terminal and the report elsewhere, unless an
 * option belongs to only one of the two. */
const Command *commands_implied(char *const *words, bool on_terminal);
