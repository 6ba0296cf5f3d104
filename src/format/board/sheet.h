/* Boards written as rows and columns. */
#pragma once

#include "format/source.h"
#include "game/board.h"

bool sheet_read(const Source *source, Board *board, Error *error);
