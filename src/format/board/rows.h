/* Which rows of a grid are the properties, and whether their cells are where they should be. */
#pragma once

#include "format/board/entries.h"
#include "format/board/layout.h"

bool rows_gather(const Grid *grid, const Layout *layout, Entries *entries, Error *error);
