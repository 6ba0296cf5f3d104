/* Boards written as rows and columns. */
#pragma once

#include "game/model/board.h"
#include "io/source.h"

bool sheet_read(const Source *source, Board *board, Line *note, Error *error);
