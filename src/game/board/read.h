/* Reading a board: one that ships with the program, or a file, known by its content. */
#pragma once

#include "game/model/settings.h"
#include "io/source.h"

#define DEFAULT_BOARD "capitals"
/* The money that a board may carry, as members of a JSON document or columns of a table. */
#define BALANCE_FIELD "starting_balance"
#define BONUS_FIELD "lap_bonus"

enum { BOARD_LIMIT_MIB = 1 };

/* The name of the shipped board at `index`, or NULL past the last. */
const char *board_shipped_name(size_t index);
/* `name` is a shipped board's, a path, or "-" for standard input. */
bool board_load(const char *name, Board *board, Error *error);
/* The same, with a note for the user on any square that was passed over; it may be empty. */
bool board_load_noting(const char *name, Board *board, Line *note, Error *error);
bool board_read_pasted(const char *text, Board *board, Line *note, Error *error);
bool board_read(const Source *source, Board *board, Line *note, Error *error);

/* Changes the board. The money that a board was designed for comes and goes with it. */
void settings_put_board(Settings *settings, const Board *board);
