/* Rows and columns as plain data. table_finish() prints them, and tui/table.h draws them. Columns
 * are as wide as their contents, whatever the language. */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "base/macros.h"
#include "chart/style.h"

typedef enum { COLUMN_RIGHT, COLUMN_LEFT } ColumnSide;
typedef enum { COLUMN_GAP_TWO, COLUMN_GAP_ONE, COLUMN_GAP_NONE } ColumnGap;

/* All zeros is a column of figures. */
typedef struct {
    /* On screen, a column whose heading is NULL lends its room to the heading of the next. */
    const char *heading;
    ColumnSide side;
    int most; /* longer text is cut; 0 for no limit */
    bool hidden, screen_only, heading_printed_only;

    /* The rest matters only on screen. */
    ColumnGap gap; /* the spaces before it */
    int least;     /* keeps a column still while its figures change */
    /* Where room is short, text is first cut, down to `cut_to` unless that is 0. Then columns with
     * a `drop` are left out, the highest first, and at last the others, from the right. */
    int cut_to, drop;
    bool stretches; /* it shares the room left over, and gives up `least` before it is dropped */
} TableColumn;

typedef struct {
    char *text;
    /* The rest shows only on screen. */
    Style style;
    const char *mark; /* a letter or a symbol before the text, or NULL; it is not copied */
    Style mark_style;
    double bar;        /* a fraction of the column */
    const char *glyph; /* what the bar is a row of, or NULL for a solid one; it is not copied */
    double low, high;  /* the same, for the interval around the end of the bar; 0 for none */
} TableCell;

/* Start with table_of(), or from all zeros with table_add_column(). */
typedef struct {
    TableColumn *columns;
    size_t column_count;
    TableCell *cells; /* row by row, the headings first */
    size_t count;
} Table;

/* It translates the headings, which are marked with N_(). */
Table table_of(const TableColumn *columns, size_t count);
#define TABLE_OF(columns) table_of(columns, COUNT_OF(columns))
/* For a heading that is made at run time. All columns come before the first cell. */
void table_add_column(Table *table, TableColumn column);

/* Each adds the next cell, left to right and then down. The result lasts until the next is added.
 */
TableCell *table_add(Table *table, const char *text);
TableCell *table_add_styled(Table *table, Style style, const char *text);
TableCell *table_add_bar(Table *table, Style style, double fraction);
/* A lighter bar, which does not run together with those above and below it. */
TableCell *table_add_meter(Table *table, Style style, double fraction);

enum { TABLE_HEADINGS = -1 }; /* as a row */

/* Without the headings. */
int table_rows(const Table *table);
bool table_has_headings(const Table *table);
const TableCell *table_cell(const Table *table, int row, size_t column);

/* Prints the table and frees it. */
void table_finish(Table *table, FILE *out);
void table_free(Table *table);
