/* The form on which the game's settings are changed, and a command asks for what it needs. Its
 * rows come from the option tables. */
#pragma once

#include "cli/command.h"
#include "game/commands/options/settings.h"

/* The command's own options come first, above a button that runs it. They begin as `arguments` has
 * them, if they are flags, texts or whole numbers. An operand begins as the first of its
 * `words`. With NULL for the command and its arguments, it is the setup screen. */
bool form_open(App *app, const Command *command, const void *arguments, const GameOptions *game,
               Error *error);
