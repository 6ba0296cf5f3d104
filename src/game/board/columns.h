/* Which columns of numbers are the amounts, in a sheet or in code, where no word says so. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "game/model/board.h"

enum { MOST_COLUMNS = 64 };

/* A number for each property. */
typedef int32_t NumberColumn[SQUARES + 1];

typedef struct {
    NumberColumn columns[MOST_COLUMNS];
    size_t width, rows;
    bool is_code;
} NumberTable;

/* Passes over a running number and, in code, a column of zeros. False unless that leaves `needed`
 * columns. */
bool columns_choose(const NumberTable *table, size_t needed, size_t chosen[2]);
/* Whether one column's amounts are, in most rows, above the other's. */
bool column_exceeds(const NumberTable *table, size_t column, size_t other);
/* Where the squares' own numbers are all there but out of order, the row of the first to come too
 * late; else -1. */
int column_first_misplaced(const NumberColumn positions);
