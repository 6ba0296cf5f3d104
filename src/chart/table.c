#include "chart/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/prose.h"

enum { GAP = 2 };

Table table_of(const TableColumn *columns, size_t count)
{
    Table table = {0};
    for (size_t i = 0; i < count; i++) {
        TableColumn column = columns[i];
        if (column.heading && *column.heading)
            column.heading = _(column.heading);
        table_add_column(&table, column);
    }
    return table;
}

void table_add_column(Table *table, TableColumn column)
{
    const TableCell *cell =
        table_add_styled(table, STYLE_MUTED, column.heading ? column.heading : "");
    if (column.heading)
        column.heading = cell->text;
    APPEND(table->columns, table->column_count, column);
}

TableCell *table_add_styled(Table *table, Style style, const char *text)
{
    const TableCell cell = {memory_copy_text(text), .style = style};
    for (char *newline = cell.text; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    APPEND(table->cells, table->count, cell);
    return &table->cells[table->count - 1];
}

TableCell *table_add(Table *table, const char *text)
{
    return table_add_styled(table, STYLE_PLAIN, text);
}

TableCell *table_add_bar(Table *table, Style style, double fraction)
{
    TableCell *cell = table_add_styled(table, style, "");
    cell->bar = fraction;
    return cell;
}

TableCell *table_add_meter(Table *table, Style style, double fraction)
{
    TableCell *cell = table_add_bar(table, style, fraction);
    cell->glyph = "■";
    return cell;
}

int table_rows(const Table *table)
{
    return (int)(table->count / table->column_count) - 1;
}

bool table_has_headings(const Table *table)
{
    for (size_t column = 0; column < table->column_count; column++)
        if (*table_cell(table, TABLE_HEADINGS, column)->text)
            return true;
    return false;
}

const TableCell *table_cell(const Table *table, int row, size_t column)
{
    return &table->cells[(size_t)(row + 1) * table->column_count + column];
}

static void print_row(const Table *table, int row, const int *widths, FILE *out)
{
    int owed = 0; /* spaces wait for text to follow them, so no row ends in blanks */
    for (size_t i = 0; i < table->column_count; i++) {
        if (table->columns[i].hidden || table->columns[i].screen_only)
            continue;
        const Line text = text_fit(table_cell(table, row, i)->text, widths[i]);
        const int slack = widths[i] - text_width(text.text);
        const int before = table->columns[i].side == COLUMN_RIGHT ? slack : 0;
        owed += before;
        if (*text.text) {
            prose_print(out, "%*s%s", owed, "", text.text);
            owed = 0;
        }
        owed += slack - before + GAP;
    }
    putc('\n', out);
}

void table_finish(Table *table, FILE *out)
{
    int *widths = memory_new(table->column_count, sizeof *widths);
    for (size_t i = 0; i < table->count; i++) {
        const size_t column = i % table->column_count;
        const int width = text_width(table->cells[i].text), most = table->columns[column].most;
        widths[column] = MAX(widths[column], most > 0 ? MIN(width, most) : width);
    }
    if (table->count > 0)
        for (int row = table_has_headings(table) ? TABLE_HEADINGS : 0; row < table_rows(table);
             row++)
            print_row(table, row, widths, out);
    free(widths);
    table_free(table);
}

void table_free(Table *table)
{
    for (size_t i = 0; i < table->count; i++)
        free(table->cells[i].text);
    free(table->cells);
    free(table->columns);
    *table = (Table){0};
}
