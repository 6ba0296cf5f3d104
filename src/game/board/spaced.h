/* Cutting a text whose columns are set apart only by blanks, which names contain too. */
#pragma once

#include "game/board/grid.h"

TextGrid grid_spaced(const char *text);
