/* Running a command inside the app, which has the terminal. */
#pragma once

#include "tui/app.h"

/* What app_command() does. */
bool inside_run_line(App *app, const char *line, Error *error);
/* The same, for words that end with NULL. There is at least one. */
bool inside_run(App *app, const char *const *words, Error *error);
