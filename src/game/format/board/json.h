/* Boards written as JSON: a list of properties, alone or as a member of an object. */
#pragma once

#include "game/model/board.h"
#include "io/source.h"

bool board_json_intended(const char *text);
bool board_json_read(const Source *source, Board *board, Error *error);
