/* The referee's findings as a list, with the chosen one in full. */
#pragma once

#include "game/referee/log/read.h"

/* The verdict must have its replays. Runs until the user quits. */
bool findings_screen_run(const Verdict *verdict, Error *error);
