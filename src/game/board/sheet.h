/* Boards written as rows and columns. */
#pragma once

#include "game/board/layout.h"
#include "game/model/board.h"
#include "io/source.h"

bool sheet_read(const Source *source, Board *board, Line *note, Error *error);
/* Finds each square's row. False unless the grid has
 * this board's amounts. */
bool sheet_find_rows(const TextGrid *grid, const Board *board, ColumnLayout *layout,
                     const Row *rows[SQUARES + 1]);
