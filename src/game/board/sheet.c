#include "game/board/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/board/amount.h"
#include "game/board/entries.h"
#include "game/board/layout.h"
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
static bool is_summary(const Row *row, const ColumnLayout *layout, const BoardEntries *entries)
{
    const int64_t count = (int64_t)MIN(entries->count, SQUARES);
    int64_t prices = 0;
    int64_t rents = 0;
    int64_t dearest = 0;
    for (const BoardEntry *entry = entries->entries; entry < entries->entries + count; entry++) {
        const int64_t price = amount_read(entry->price.text).value;
        prices += price;
        rents += amount_read(entry->rent.text).value;
        dearest = MAX(dearest, price);
    }
    const int64_t price = amount_read(text_in(row, layout, ROLE_PRICE)).value;
    if (prices > dearest && price == prices &&
        amount_read(text_in(row, layout, ROLE_RENT)).value == rents)
        return true;
    const bool is_mean = price < dearest && llabs(price * count - prices) <= count;
    return heading_is_summary(row_text(row).text) &&
           (count == SQUARES || is_mean || 2 * price > prices + dearest);
}

/* Titles, notes and totals surround the properties. They are passed over only while that leaves
 * a whole board; otherwise they are taken for faulty properties, which makes a better message. */
static bool surrounds_board(const TextGrid *grid, size_t index, const ColumnLayout *layout,
                            const BoardEntries *entries)
{
    const Row *row = &grid->rows[index];
    const bool complete = grid->data_rows >= SQUARES;
    if (row->is_comment || (layout->header && row <= layout->header))
        return true;
    if (index < layout->first_data && layout->header)
        return !has_amount(row, layout);
    if (index < layout->first_data)
        return complete ||
               (!has_amount(row, layout) && (grid->spaced || row->count != layout->usual_width));
    /* Our own CSV quotes every name, but no heading, and must read back whatever it holds. */
    const bool ours = row->is_quoted && layout->header && !layout->header->is_quoted;
    if (entries->count == SQUARES - 1 && row_is_data(row))
        return !ours && is_summary(row, layout, entries);
    if (entries->count != SQUARES)
        return complete &&
               (grid->spaced ? row->numbers == 0 : row->numbers < 2 && !has_amount(row, layout));
    const bool apart = grid->spaced || row->line > entries->entries[SQUARES - 1].line + 1;
    return !has_amount(row, layout) || (apart && !row_is_data(row)) ||
           is_summary(row, layout, entries);
}

/* Whether a row that is passed over stands where a square would, as the start or a jail does. */
static bool is_priceless_square(const TextGrid *grid, size_t index, const ColumnLayout *layout,
                                const BoardEntries *entries)
{
    const Row *row = &grid->rows[index];
    const Line text = row_text(row);
    const bool named = layout->columns[ROLE_NAME] == NO_COLUMN || *text_in(row, layout, ROLE_NAME);
    if (row->is_comment || (layout->header && row <= layout->header) || row_is_data(row) ||
        !named || !text.text[strspn(text.text, " -=:+|`")] ||
        heading_role(text.text) >= ROLE_PRICE || heading_is_summary(text.text))
        return false;
    if (entries->count == 0)
        return layout->header || (!grid->spaced && row->count == layout->usual_width);
    return entries->count < SQUARES ||
           (!grid->spaced && row->count == layout->usual_width && row->line == row[-1].line + 1);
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

/* A column that numbers the squares, where a sheet has been sorted by something else. */
static const char *shuffled_positions(const Row *const *rows, const Row *header)
{
    for (size_t column = 0; column < header->count; column++) {
        uint32_t positions[SQUARES];
        for (size_t i = 0; i < SQUARES; i++)
            positions[i] = (uint32_t)amount_read(row_cell(rows[i], column).text).value;
        if (positions_first_misplaced(positions) >= 0 &&
            heading_is_position(header->cells[column].text))
            return header->cells[column].text;
    }
    return NULL;
}

static bool check_whole(const TextGrid *grid, const ColumnLayout *layout, const Row *const *rows,
                        const BoardEntries *entries, Error *error)
{
    if (grid->delimiter == ',' && rents_are_price_endings(entries, layout->header))
        return FAIL_AT(error, entries->file, rows[0]->line,
                       _("the file is ambiguous, as its commas could be inside the amounts; use "
                         "semicolons between the columns"));
    const char *positions = layout->header ? shuffled_positions(rows, layout->header) : NULL;
    return !positions ||
           FAIL_AT(
               error, entries->file, layout->header->line,
               _("the rows are not in the order of the column '%s'; sort them by it, or remove it"),
               text_fit(positions, 30).text);
}

/* Finds the rows that are properties, and checks that their cells are where they should be. */
static bool gather_rows(const TextGrid *grid, const ColumnLayout *layout, BoardEntries *entries,
                        const Row *rows[SQUARES + 1], Error *error)
{
    for (size_t i = 0; i < grid->count; i++) {
        const Row *row = &grid->rows[i];
        const bool surrounds = surrounds_board(grid, i, layout, entries);
        if (surrounds && is_priceless_square(grid, i, layout, entries))
            entries_pass_over(entries, row->line, row_text(row).text);
        BoardEntry *entry = surrounds ? NULL : entries_add(entries, row->line);
        if (!entry)
            continue;
        if (row_is_data(row) && is_out_of_line(grid, row, layout))
            return FAIL_AT(error, entries->file, row->line,
                           _("this row's numbers do not line up with the columns; put quotes "
                             "around a name or an amount that holds a separator"));
        rows[entries->count - 1] = row;
        entry->name = line_format("%s", csv_unguarded(text_in(row, layout, ROLE_NAME)));
        entry->price = line_format("%s", text_in(row, layout, ROLE_PRICE));
        entry->rent = line_format("%s", text_in(row, layout, ROLE_RENT));
    }
    return !rows[SQUARES - 1] || check_whole(grid, layout, rows, entries, error);
}

typedef struct {
    bool read, had_header;
} Attempt;

static Attempt read_grid(const TextGrid *grid, const char *file, Board *board, Line *note,
                         Error *error)
{
    if (grid->unclosed_line)
        return (Attempt){.read = FAIL_AT(error, file, grid->unclosed_line,
                                         _("a quote opens here and never closes"))};
    BoardEntries *entries = memory_new(1, sizeof *entries);
    entries->file = file;
    ColumnLayout layout = {.header = NULL};
    const Row *rows[SQUARES + 1] = {NULL};
    const bool gathered =
        grid->data_rows == 0 || (layout_find(grid, file, &layout, error) &&
                                 gather_rows(grid, &layout, entries, rows, error));
    const bool read = gathered && entries_to_board(entries, board, error);
    *note = entries_note(entries);
    free(entries);
    return (Attempt){read, layout.header != NULL};
}

bool sheet_find_rows(const TextGrid *grid, const Board *board, ColumnLayout *layout,
                     const Row *rows[SQUARES + 1])
{
    BoardEntries *entries = memory_new(1, sizeof *entries);
    entries->file = "";
    Board found;
    Error ignored;
    const bool read = grid->data_rows > 0 && layout_find(grid, "", layout, &ignored) &&
                      gather_rows(grid, layout, entries, rows, &ignored) &&
                      entries_to_board(entries, &found, &ignored);
    free(entries);
    return read && memcmp(&found.prices, &board->prices, sizeof found.prices) == 0;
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

/* Reads the text again as columns between blanks, and settles which reading stands. */
static bool try_blanks_too(const Source *source, const TextGrid *delimited, bool read, Board *board,
                           Line *note, Error *error)
{
    TextGrid spaced = grid_at_blanks(source->text);
    Board other;
    Line other_note;
    Error other_error;
    const bool other_read =
        read_grid(&spaced, source->name, &other, &other_note, &other_error).read;
    const bool fits_better = spaced.data_rows > delimited->data_rows;
    grid_free(&spaced);
    if (read && other_read && memcmp(&board->prices, &other.prices, sizeof other.prices) != 0)
        return FAIL_AT(error, source->name, delimited->rows[0].line,
                       _("the file is ambiguous, as commas or blanks could part its columns; "
                         "use semicolons"));
    if (!read && other_read) {
        *board = other;
        *note = other_note;
    } else if (!read && fits_better) {
        *error = other_error;
    }
    return read || other_read;
}

static bool read_columns(const Source *source, Board *board, Line *note, Error *error)
{
    TextGrid grid = grid_at_best_delimiter(source->text);
    const Attempt attempt = read_grid(&grid, source->name, board, note, error);
    bool read = attempt.read;
    const bool doubtful = grid.data_rows < SQUARES / 2 ||
                          (grid.delimiter == ',' && !attempt.had_header) ||
                          (grid.delimiter == '\t' && !read && is_ragged(&grid));
    if (doubtful)
        read = try_blanks_too(source, &grid, read, board, note, error);
    grid_free(&grid);
    return read;
}

bool sheet_read(const Source *source, Board *board, Line *note, Error *error)
{
    TextGrid dashed = strchr(source->text, '\t') ? (TextGrid){0} : grid_at_dashes(source->text);
    const bool has_dashes = dashed.data_rows >= SQUARES / 2;
    Error ignored;
    const bool read = (has_dashes && read_grid(&dashed, source->name, board, note, error).read) ||
                      read_columns(source, board, note, has_dashes ? &ignored : error);
    grid_free(&dashed);
    return read;
}
