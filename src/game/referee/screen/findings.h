/* The referee's findings as a list, with the chosen one in full. */
#pragma once

#include "game/referee/log/read.h"
#include "tui/screen.h"

/* Takes over the verdict, which must not point to anything of the command's. Leaves the report on
 * the console, and ends with STATUS_IMPLAUSIBLE if there is a fault. */
void findings_screen_open(App *app, Verdict *verdict);
/* The same over another screen, which keeps the verdict. */
void findings_screen_push(App *app, Verdict *verdict);
