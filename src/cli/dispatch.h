/* From the words of a command line to the command that they name, or to its help. */
#pragma once

#include "cli/command.h"

/* `words` follow the program's name, and end with NULL. `app` is NULL without a terminal. */
bool dispatch(char *const *words, App *app, Error *error);
