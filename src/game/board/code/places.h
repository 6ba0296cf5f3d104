/* Which of a property's values is the price and which the rent, where no key says so. */
#pragma once

#include "game/board/code/listing.h"

/* Gives such values a key: from a header or a constructor's parameters if the code has them, and
 * else from the numbers themselves. */
bool places_name(Listing *listing, const Literal *root, const char *file, Error *error);
