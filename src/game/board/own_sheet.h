/* A user's own table, kept so that an edited board can be written back into it. */
#pragma once

#include "game/model/settings.h"

typedef struct OwnSheet OwnSheet;

/* For each square, the one whose row it had in the sheet. */
typedef struct {
    bool lost; /* the board was replaced, so no row is any square's */
    uint8_t of[SQUARES];
} SheetRows;

/* NULL unless the file has this board, in columns with a separator between. */
OwnSheet *own_sheet_open(const char *path, const Board *board);
void own_sheet_free(OwnSheet *sheet);
/* The sheet with the settings' board and money in it, and all else as it was. The caller frees it.
 * NULL if there is no sheet, or if the text would not read back as that board. */
char *own_sheet_text(const OwnSheet *sheet, const Settings *settings, const SheetRows *rows);
