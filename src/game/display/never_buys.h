/* Players that can never buy on a board. */
#pragma once

#include <stdio.h>

#include "game/model/settings.h"

/* A paragraph for each, with the reason, after an empty line. */
void never_buys_print(FILE *out, const Settings *settings, const Prices *prices);
