/* The shell's completions, made from the tables of commands and options. */
#pragma once

#include <stdio.h>

/* `words` are those before the cursor, after "banco", and end with NULL. Prints all that may come
 * next, one a line. The line FILE stands for the name of any file. */
void complete_print(FILE *out, char *const *words);
