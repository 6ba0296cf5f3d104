/* Which rows of a grid are the properties, and whether their cells are where they should be. */
#pragma once

#include "game/board/entries.h"
#include "game/board/layout.h"

bool rows_gather(const TextGrid *grid, const Layout *layout, BoardEntries *entries, Error *error);
