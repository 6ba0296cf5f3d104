/* Boards written as rows and columns. */
#pragma once

#include "game/board/entries.h"
#include "game/board/layout.h"
#include "io/source.h"

/* A text, read with one way of cutting it into cells. */
typedef struct {
    TextGrid grid;
    ColumnLayout layout;
    const Row *rows[SQUARES + 1]; /* that of each entry */
    BoardEntries entries;
    bool read; /* if so it has a board, and else an error */
    Board board;
    Error error;
} Sheet;

/* The reading that gives a board, or else the one whose error is likeliest to help. */
Sheet *sheet_read(const Source *source);
/* Takes NULL too. */
void sheet_free(Sheet *sheet);
