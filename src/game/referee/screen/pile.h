/* A pile of logs with a row each, from which each one's findings open. */
#pragma once

#include "game/referee/report/pile.h"
#include "tui/screen.h"

/* Takes over the submissions. One log that was read goes straight to its findings. The report stays
 * on the console, and the exit status is the pile's. */
void pile_screen_open(App *app, Submission *submissions, size_t count);
