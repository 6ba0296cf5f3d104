/* The input of the line protocol: row,column pairs, then numbers of generations. Each function
 * reads from one line, which ends at a newline or with the text. Errors name no place. */
#pragma once

#include "base/error.h"

typedef struct {
    int row, column;
    bool ends_list;
} ProtocolPair;

/* Moves to the next pair or number, or to the bracket that opens it. False if there is none. */
bool protocol_has_more(const char **text);
/* Takes a pair on a board of this size, or one that ends the list: the first row and column past
 * the board, or 8,8 wherever that is no cell. */
bool protocol_take_pair(const char **text, int width, int height, ProtocolPair *pair, Error *error);
bool protocol_take_generations(const char **text, uint64_t *generations, Error *error);
