/* A board as it was understood. Its CSV and JSON read back the same. */
#pragma once

#include "game/model/match.h"
#include "io/data.h"

/* The board of this match, which under --random-board is its own. */
void board_print(FILE *out, Format format, const Match *match);

/* The settings' board, carrying their starting balance and bonus if those are not the usual ones.
 */
Board board_with_money(const Settings *settings);
/* As CSV or JSON. */
void board_write(FILE *out, Format format, const Board *board);
/* Adds the members that make a document a board. */
void board_add_json(json_t *document, const Board *board);
