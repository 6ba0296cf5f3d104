/* A board as it was understood. Its CSV and JSON read back the same. */
#pragma once

#include "game/model/match.h"
#include "io/data.h"

/* The board of this match, which under --random-board is its own. */
void board_print(FILE *out, Format format, const Match *match);
