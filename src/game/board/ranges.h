/* The ranges of a random board as people type them, such as 100-300:10,25%. */
#pragma once

#include "base/error.h"
#include "game/model/random_board.h"

/* Sets all but `same`. */
bool ranges_parse(const char *text, RandomBoard *board, Error *error);
/* What ranges_parse() reads back. */
Line ranges_text(const RandomBoard *board);
/* For a caption: "random boards 100-300,10-60", or "one random board" and the same. */
Line ranges_caption(const RandomBoard *board);
