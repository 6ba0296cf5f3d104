#include "game/board/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/board/amount.h"
#include "game/board/columns.h"
#include "io/csv_writer.h"

static const char *text_in(const Row *row, const ColumnLayout *layout, Role role)
{
    return row_cell(row, layout->columns[role]).text;
}

static bool has_amount(const Row *row, const ColumnLayout *layout)
{
    return row_cell(row, layout->columns[ROLE_PRICE]).is_number ||
           row_cell(row, layout->columns[ROLE_RENT]).is_number;
}

/* Whether the row sums up those before it. A property may be called "Total", so where it would
 * be the last one, the amounts must bear the word out. */
static bool is_summary(const Sheet *sheet, const Row *row)
{
    const size_t *columns = sheet->layout.columns;
    const int64_t count = (int64_t)MIN(sheet->entries.count, SQUARES);
    int64_t prices = 0;
    int64_t rents = 0;
    int64_t dearest = 0;
    for (int64_t i = 0; i < count; i++) {
        prices += row_amount(sheet->rows[i], columns[ROLE_PRICE]);
        rents += row_amount(sheet->rows[i], columns[ROLE_RENT]);
        dearest = MAX(dearest, row_amount(sheet->rows[i], columns[ROLE_PRICE]));
    }
    const int64_t price = row_amount(row, columns[ROLE_PRICE]);
    if (prices > dearest && price == prices && row_amount(row, columns[ROLE_RENT]) == rents)
        return true;
    const bool is_mean = price < dearest && llabs(price * count - prices) <= count;
    return heading_is_summary(row_text(row).text) &&
           (count == SQUARES || is_mean || 2 * price > prices + dearest);
}

/* Titles, notes and totals surround the properties. They are passed over only while that leaves
 * a whole board; otherwise they are taken for faulty properties, which makes a better message. */
static bool surrounds_board(const Sheet *sheet, const Row *row)
{
    const TextGrid *grid = &sheet->grid;
    const ColumnLayout *layout = &sheet->layout;
    const BoardEntries *entries = &sheet->entries;
    const bool complete = grid->data_rows >= SQUARES;
    if (row < &grid->rows[layout->first_data] && layout->header)
        return !has_amount(row, layout);
    if (row < &grid->rows[layout->first_data])
        return complete ||
               (!has_amount(row, layout) && (grid->spaced || row->count != layout->usual_width));
    /* Our own CSV quotes every name, but no heading, and must read back whatever it holds. */
    const bool ours = row->is_quoted && layout->header && !layout->header->is_quoted;
    if (entries->count == SQUARES - 1 && row_is_data(row))
        return !ours && is_summary(sheet, row);
    if (entries->count != SQUARES)
        return complete &&
               (grid->spaced ? row->numbers == 0 : row->numbers < 2 && !has_amount(row, layout));
    const bool apart = grid->spaced || row->line > entries->entries[SQUARES - 1].line + 1;
    return !has_amount(row, layout) || (apart && !row_is_data(row)) || is_summary(sheet, row);
}

/* Whether a row that is passed over stands where a square would, as the start or a jail does. */
static bool is_priceless_square(const Sheet *sheet, const Row *row)
{
    const ColumnLayout *layout = &sheet->layout;
    const Line text = row_text(row);
    const bool named = layout->columns[ROLE_NAME] == NO_COLUMN || *text_in(row, layout, ROLE_NAME);
    if (row_is_data(row) || !named || !text.text[strspn(text.text, " -=:+|`")] ||
        heading_role(text.text) >= ROLE_PRICE || heading_is_summary(text.text))
        return false;
    const bool fits_columns = !sheet->grid.spaced && row->count == layout->usual_width;
    if (sheet->entries.count == 0)
        return layout->header || fits_columns;
    return sheet->entries.count < SQUARES || (fits_columns && row->line == row[-1].line + 1);
}

/* A number outside the columns that should hold one may have pushed the others out of place. */
static bool is_out_of_line(const TextGrid *grid, const Row *row, const ColumnLayout *layout)
{
    const Row *header = layout->header;
    if (header && grid->spaced && row->numbers != layout->usual_numbers)
        return true;
    if (header && row->count > MIN(layout->usual_width, header->count) &&
        row->numbers > layout->usual_numbers)
        return true;
    for (size_t column = header ? header->count : 0; column < row->count; column++) {
        bool expected = false;
        for (Role role = 0; role < ROLE_COUNT; role++)
            expected |= layout->columns[role] == column;
        if (row->cells[column].is_number && !expected)
            return true;
    }
    return false;
}

/* Whether the "rents" are what follows the comma in prices such as "100,00" or "2,000". */
static bool rents_are_price_endings(const BoardEntries *entries, bool has_header)
{
    const size_t length = strlen(entries->entries[0].rent.text);
    bool padded = false;
    for (const BoardEntry *entry = entries->entries; entry < entries->entries + SQUARES; entry++) {
        const char *rent = entry->rent.text;
        if (strlen(rent) != length || rent[strspn(rent, has_header ? "0" : DIGITS)] ||
            entry->price.text[0] == '0')
            return false;
        padded |= rent[0] == '0';
    }
    return padded && (length == 2 || length == 3);
}

static bool check_commas(Sheet *sheet)
{
    return sheet->grid.delimiter != ',' ||
           !rents_are_price_endings(&sheet->entries, sheet->layout.header) ||
           FAIL_AT(&sheet->error, sheet->entries.file, sheet->rows[0]->line,
                   _("the file is ambiguous, as its commas could be inside the amounts; use "
                     "semicolons between the columns"));
}

/* A column that numbers the squares shows that a sheet has been sorted by something else. */
static bool check_order(Sheet *sheet)
{
    const Row *header = sheet->layout.header;
    for (size_t column = 0; header && column < header->count; column++) {
        NumberColumn positions;
        for (size_t i = 0; i < SQUARES; i++)
            positions[i] = row_amount(sheet->rows[i], column);
        if (column_first_misplaced(positions) >= 0 &&
            heading_is_position(header->cells[column].text))
            return FAIL_AT(&sheet->error, sheet->entries.file, header->line,
                           _("the rows are not in the order of the column '%s'; sort them by it, "
                             "or remove it"),
                           text_fit(header->cells[column].text, 30).text);
    }
    return true;
}

static bool add_property(Sheet *sheet, const Row *row)
{
    const ColumnLayout *layout = &sheet->layout;
    BoardEntries *entries = &sheet->entries;
    BoardEntry *entry = entries_add(entries, row->line);
    if (!entry)
        return true;
    if (row_is_data(row) && is_out_of_line(&sheet->grid, row, layout))
        return FAIL_AT(&sheet->error, entries->file, row->line,
                       _("this row's numbers do not line up with the columns; put quotes around a "
                         "name or an amount that holds a separator"));
    sheet->rows[entries->count - 1] = row;
    entry->name = line_format("%s", csv_unguarded(text_in(row, layout, ROLE_NAME)));
    entry->price = line_format("%s", text_in(row, layout, ROLE_PRICE));
    entry->rent = line_format("%s", text_in(row, layout, ROLE_RENT));
    for (MoneyKind kind = 0; kind < MONEY_KINDS; kind++) {
        const char *text = row_cell(row, row_column_named(layout->header, MONEY_FIELDS[kind])).text;
        if (amount_read(text).fault != AMOUNT_MISSING &&
            !entries_take_money(entries, kind, row->line, text, &sheet->error))
            return false;
    }
    return true;
}

static bool gather_rows(Sheet *sheet)
{
    const TextGrid *grid = &sheet->grid;
    if (grid->unclosed_line)
        return FAIL_AT(&sheet->error, sheet->entries.file, grid->unclosed_line,
                       _("a quote opens here and never closes"));
    if (grid->data_rows == 0)
        return true;
    if (!layout_find(grid, sheet->entries.file, &sheet->layout, &sheet->error))
        return false;
    const Row *header = sheet->layout.header;
    for (const Row *row = header ? header + 1 : grid->rows; row < grid->rows + grid->count; row++) {
        if (row->is_comment)
            continue;
        const bool surrounds = surrounds_board(sheet, row);
        if (surrounds && is_priceless_square(sheet, row))
            entries_pass_over(&sheet->entries, row->line, row_text(row).text);
        if (!surrounds && !add_property(sheet, row))
            return false;
    }
    return sheet->entries.count < SQUARES || (check_commas(sheet) && check_order(sheet));
}

/* Takes the grid over. */
static Sheet *read_grid(TextGrid grid, const char *file)
{
    Sheet *sheet = memory_new(1, sizeof *sheet);
    sheet->grid = grid;
    sheet->entries.file = file;
    sheet->read =
        gather_rows(sheet) && entries_to_board(&sheet->entries, &sheet->board, &sheet->error);
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    if (sheet)
        grid_free(&sheet->grid);
    free(sheet);
}

/* The first if it has a board, else the second if that has one or its error is the better. */
static Sheet *keep_better(Sheet *first, Sheet *second, bool second_tells_more)
{
    const bool keeps_second = !first->read && (second->read || second_tells_more);
    sheet_free(keeps_second ? first : second);
    return keeps_second ? second : first;
}

/* Tabs that only line columns up leave rows of different lengths. */
static bool is_ragged(const TextGrid *grid)
{
    size_t width = 0;
    for (size_t i = 0; i < grid->count; i++) {
        if (grid->rows[i].is_comment || grid->rows[i].numbers == 0)
            continue;
        if (width && grid->rows[i].count != width)
            return true;
        width = grid->rows[i].count;
    }
    return false;
}

/* At a delimiter and, where that leaves a doubt, between blanks too. */
static Sheet *read_columns(const Source *source)
{
    Sheet *sheet = read_grid(grid_at_best_delimiter(source->text), source->name);
    const TextGrid *grid = &sheet->grid;
    const bool doubtful = grid->data_rows < SQUARES / 2 ||
                          (grid->delimiter == ',' && !sheet->layout.header) ||
                          (grid->delimiter == '\t' && !sheet->read && is_ragged(grid));
    if (!doubtful)
        return sheet;
    Sheet *spaced = read_grid(grid_at_blanks(source->text), source->name);
    if (sheet->read && spaced->read &&
        memcmp(&sheet->board.prices, &spaced->board.prices, sizeof(Prices)) != 0) {
        sheet->read = FAIL_AT(&sheet->error, source->name, grid->rows[0].line,
                              _("the file is ambiguous, as commas or blanks could part its "
                                "columns; use semicolons"));
        sheet_free(spaced);
        return sheet;
    }
    return keep_better(sheet, spaced, spaced->grid.data_rows > grid->data_rows);
}

Sheet *sheet_read(const Source *source)
{
    if (strchr(source->text, '\t'))
        return read_columns(source);
    Sheet *dashed = read_grid(grid_at_dashes(source->text), source->name);
    return keep_better(dashed, read_columns(source), dashed->grid.data_rows < SQUARES / 2);
}
