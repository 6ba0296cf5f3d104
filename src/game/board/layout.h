/* Which columns of a grid hold the name, the price and the rent. */
#pragma once

#include "base/error.h"
#include "game/board/grid.h"
#include "game/board/heading.h"

typedef struct {
    size_t columns[ROLE_COUNT];        /* that of ROLE_OTHER is the one that numbers the rows */
    const Row *header;                 /* NULL if the columns are known by their contents */
    size_t first_data;                 /* the index of the first row with two numbers */
    size_t usual_width, usual_numbers; /* how many cells a row has, and how many numbers */
} ColumnLayout;

/* The grid must have a data row. */
bool layout_find(const TextGrid *grid, const char *file, ColumnLayout *layout, Error *error);
