/* --help and the shell's completions, made from the tables of commands and options. */
#pragma once

#include "cli/command.h"

void usage_print_overview(FILE *out);
void usage_print_command(FILE *out, const Command *command);
/* `words` are those before the cursor, after "banco", and end with NULL. Prints all that may come
 * next, one a line. The line FILE stands for the name of any file. */
void usage_print_completions(FILE *out, char *const *words);
