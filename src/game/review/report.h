/* A review as text, JSON or a picture. */
#pragma once

#include "game/review/reviews.h"
#include "io/data.h"

/* A picture is of one match only. */
void reviews_print(FILE *out, Format format, const Reviews *all);
