/* The two lines that a solution prints, in six languages: for --help, and as a screen. */
#pragma once

#include "tui/screen.h"

/* In lines of at most 78 columns. */
const char *how_to_log(void);
void how_to_log_open(App *app);
