/* A text cut into rows and cells, before anything is known of what they mean. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

typedef struct {
    char *text;
    bool is_number; /* meant as one, well formed or not */
} Cell;

typedef struct {
    size_t line;
    bool is_comment; /* its cells are what follows the comment's mark */
    bool is_quoted;  /* its first cell is */
    Cell *cells;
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

/* Cuts at a delimiter, as CSV does. */
TextGrid grid_delimited(const char *text, char delimiter);
void grid_free(TextGrid *grid);

/* The next three are for the code that splits a text into a grid. This one adds a cell. */
void row_add(Row *row, const char *text, size_t length);
/* Takes the row over, and leaves it empty. */
void grid_add(TextGrid *grid, Row *row);
/* The length of the blanks and the mark that start a comment line; 0 for any other line. */
size_t grid_comment_mark(const char *line);

/* Its cells, with blanks between. */
Line row_text(const Row *row);
/* An empty cell where the row has none. */
Cell row_cell(const Row *row, size_t column);

static inline bool row_is_data(const Row *row)
{
    return !row->is_comment && row->numbers >= 2;
}
