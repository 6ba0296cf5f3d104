#include "game/board/grid.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/parse.h"
#include "game/board/amount.h"

/* Doubles the room each time that the count reaches a power of two. */
static void *make_room(void *items, size_t count, size_t size)
{
    return count & (count - 1) ? items : memory_resize(items, count ? 2 * count : 1, size);
}

void row_add(Row *row, const char *text, size_t length)
{
    char *copy = memory_check(strndup(length ? text : "", length));
    const Cell cell = {copy, length > 0 && amount_intended(copy)};
    row->cells = make_room(row->cells, row->count, sizeof cell);
    row->cells[row->count++] = cell;
    row->numbers += cell.is_number;
}

Cell row_cell(const Row *row, size_t column)
{
    static char nothing[] = "";
    return column < row->count ? row->cells[column] : (Cell){nothing, false};
}

Line row_text(const Row *row)
{
    Line text = {""};
    for (size_t i = 0; i < row->count; i++)
        if (*row->cells[i].text)
            line_join(&text, " ", row->cells[i].text);
    return text;
}

static void row_free(Row *row)
{
    for (size_t i = 0; i < row->count; i++)
        free(row->cells[i].text);
    free(row->cells);
}

void grid_add(TextGrid *grid, Row *row)
{
    bool empty = true;
    for (size_t i = 0; i < row->count && empty; i++)
        empty = !row->cells[i].text[strspn(row->cells[i].text, " \t")];
    if (empty) {
        row_free(row);
    } else {
        grid->rows = make_room(grid->rows, grid->count, sizeof *row);
        grid->rows[grid->count++] = *row;
        grid->data_rows += row_is_data(row);
    }
    *row = (Row){0};
}

void grid_free(TextGrid *grid)
{
    for (size_t i = 0; i < grid->count; i++)
        row_free(&grid->rows[i]);
    free(grid->rows);
    *grid = (TextGrid){0};
}

size_t grid_comment_mark(const char *line)
{
    const size_t indent = strspn(line, " \t");
    if (line[indent] == '#')
        return parse_is_lost_number(line + indent) ? 0 : indent + 1;
    return strncmp(line + indent, "//", 2) == 0 ? indent + 2 : 0;
}

typedef struct {
    TextGrid grid;
    Row row; /* being read; its line is 0 between rows */
} CsvSplitter;

static void take_cell(void *text, size_t length, void *context)
{
    row_add(&((CsvSplitter *)context)->row, text, length);
}

static void take_row(int ending, void *context)
{
    CsvSplitter *splitter = context;
    (void)ending;
    grid_add(&splitter->grid, &splitter->row);
}

TextGrid grid_delimited(const char *text, char delimiter)
{
    CsvSplitter splitter = {.grid.delimiter = delimiter};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_blk_size(&parser, 1 << 16);
    for (size_t line = 1; *text; line++) {
        if (splitter.row.line == 0) {
            const size_t mark = grid_comment_mark(text);
            splitter.row = (Row){.line = line, .is_comment = mark > 0, .is_quoted = *text == '"'};
            text += mark;
        }
        const size_t length = strcspn(text, "\n");
        csv_parse(&parser, text, length, take_cell, take_row, &splitter);
        csv_parse(&parser, "\n", 1, take_cell, take_row, &splitter);
        /* A quote in a comment ends with its line. */
        if (splitter.row.is_comment)
            csv_fini(&parser, take_cell, take_row, &splitter);
        text += length + (text[length] == '\n');
    }
    splitter.grid.unclosed_line = splitter.row.line;
    csv_fini(&parser, take_cell, take_row, &splitter);
    csv_free(&parser);
    return splitter.grid;
}
