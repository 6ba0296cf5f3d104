/* The order of the properties on the ring, where that of the text is not it. */
#pragma once

#include "game/board/code/listing.h"

/* Follows a list of the properties' variables, or else the numbers that they are stored under. */
bool order_by_keys(Listing *listing, const Literal *root, const char *file, Error *error);
/* A position that each property holds must agree with the order. */
bool order_check_positions(const Listing *listing, const char *file, Error *error);
