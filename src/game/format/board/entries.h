/* The last step of every board reader: from the texts that a file holds to a checked board. */
#pragma once

#include "base/error.h"
#include "game/model/board.h"

typedef struct {
    size_t line;
    Line name, price, rent;
} Entry;

/* One more entry than a board has is kept, to point at where a file goes on too long. */
typedef struct {
    const char *file;
    Entry entries[SQUARES + 1];
    size_t count; /* of those found, kept or not */
} Entries;

/* Where to write the next entry; NULL once enough are kept. */
Entry *entries_add(Entries *entries, size_t line);
bool entries_to_board(const Entries *entries, Board *board, Error *error);
