/* What the rest of a program does with the board that it lists. No code is run, so the listed
 * amounts stand only if everything else that touches them is known to leave them alone. */
#pragma once

#include "game/board/code/listing.h"

/* False, with the line, at the first thing that may change the board. */
bool usage_check(const char *text, const Listing *listing, const char *file, Error *error);
