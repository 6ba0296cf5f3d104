/* Several logs side by side, for the report and the screen alike. */
#pragma once

#include "chart/table.h"
#include "game/referee/log/read.h"

typedef struct {
    Verdict *verdicts;
    size_t count;
} Pile;

void pile_free(Pile pile);
/* STATUS_FAILED if a log could not be read; else STATUS_IMPLAUSIBLE if one has a fault. */
Status pile_status(Pile pile);
/* Puts the soundest first, and those that could not be read last. */
void pile_sort(Pile pile);
/* How many bytes of folders all their names begin with. */
size_t pile_shared_folder(Pile pile);
/* A row each, in `width` columns. */
Table pile_table(Pile pile, int width);
/* "Logs with no fault: 3 of 20." */
Line pile_headline(Pile pile);
