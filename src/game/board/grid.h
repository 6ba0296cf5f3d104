/* A text cut into rows and cells, before anything is known of what they mean. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    char *text;
    bool is_number; /* meant as one, well formed or not */
} GridCell;

typedef struct {
    size_t line;
    bool is_comment; /* its cells are what follows the comment's mark */
    bool is_quoted;  /* its first cell is */
    GridCell *cells;
    size_t count, numbers;
} Row;

/* Start from all zeros. Rows with nothing in them are left out. */
typedef struct {
    Row *rows;
    size_t count;
    size_t data_rows;     /* those that could be properties */
    bool spaced;          /* cut at blanks, so an empty cell cannot be told from none */
    char delimiter;       /* otherwise */
    size_t unclosed_line; /* where a quote opens that never closes, or 0 */
} TextGrid;

/* Cuts as CSV does, at the tab, semicolon, bar or comma that gives most rows of amounts. */
TextGrid grid_at_best_delimiter(const char *text);
/* Cuts at dashes that have a space on each side. */
TextGrid grid_at_dashes(const char *text);
/* Cuts at blanks. */
TextGrid grid_at_blanks(const char *text);
void grid_free(TextGrid *grid);

/* Its cells, with blanks between. */
Line row_text(const Row *row);
/* The column that the row heads with `name`; NO_COLUMN if there is none, or no row. */
size_t row_column_named(const Row *row, const char *name);
/* An empty cell where the row has none. */
GridCell row_cell(const Row *row, size_t column);
/* 0 where the cell holds none. */
int32_t row_amount(const Row *row, size_t column);

static inline bool row_is_data(const Row *row)
{
    return !row->is_comment && row->numbers >= 2;
}
