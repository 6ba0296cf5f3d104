/* A board as it stands in a program or in JSON. */
#pragma once

#include "base/error.h"
#include "game/model/board.h"
#include "io/source.h"

/* How much a text looks like code with a board in it. */
typedef enum { CODE_NOT, CODE_PERHAPS, CODE_SURELY } CodeLikeness;

/* `*likeness` is set whether or not the board could be read. */
bool code_read(const Source *source, Board *board, Line *note, CodeLikeness *likeness,
               Error *error);
