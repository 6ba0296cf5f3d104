/* The referee's findings as a list, with the chosen one in full. */
#pragma once

#include "game/referee/log/read.h"
#include "tui/screen.h"

/* Takes over the verdict, which must have a fault and its replays. Leaves the report on the
 * console, and ends with STATUS_IMPLAUSIBLE. */
void findings_screen_open(App *app, Verdict *verdict);
