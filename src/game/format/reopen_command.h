/* The command that opens a match again, quoted for a shell. */
#pragma once

#include <stdio.h>

#include "game/model/match.h"

void reopen_command_print(FILE *out, const Settings *settings, uint64_t game, Script script);
