/* The referee's findings as a list, with the chosen one in full. Several logs are a list too, from
 * which the findings of each open. */
#pragma once

#include "game/referee/report/pile.h"
#include "tui/screen.h"

/* Takes over the pile. A lone log must have been read. The report stays on the console, and the
 * exit status is the pile's. */
void referee_screen_open(App *app, Pile pile);
