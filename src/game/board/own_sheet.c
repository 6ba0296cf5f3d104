#include "game/board/own_sheet.h"

#include <stdlib.h>
#include <string.h>
#include <unistr.h>

#include "base/memory.h"
#include "game/board/amount.h"
#include "game/board/read.h"
#include "game/board/sheet.h"
#include "io/csv_writer.h"

struct OwnSheet {
    Source source;
    Sheet *table;
    size_t width;     /* of the widest row */
    bool marked;      /* a spreadsheet needs the byte-order mark to take it for UTF-8 */
    bool has_returns; /* its lines end in CR LF */
};

/* The columns that an edit may change, or add. */
typedef enum {
    FIELD_NAME,
    FIELD_PRICE,
    FIELD_RENT,
    FIELD_BALANCE,
    FIELD_BONUS,
    FIELD_COUNT
} SheetField;
static const char *const HEADINGS[FIELD_COUNT] = {"name", "price", "rent", BALANCE_FIELD,
                                                  BONUS_FIELD};

typedef struct {
    const OwnSheet *sheet;
    const Settings *settings;
    const SheetRows *rows;
    size_t columns[FIELD_COUNT]; /* NO_COLUMN where none is there or needed */
    size_t width;
    FILE *out;
} SheetWriter;

static bool same_squares(const Board *one, const Board *other)
{
    for (int square = 0; square < SQUARES; square++)
        if (strcmp(one->names[square], other->names[square]) != 0)
            return false;
    return memcmp(&one->prices, &other->prices, sizeof one->prices) == 0;
}

/* Notes what decoding the file has hidden. False if it is compressed. */
static bool note_encoding(OwnSheet *sheet, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    const size_t most = 4 * sheet->source.length;
    char *bytes = memory_new(most + 1, 1);
    const size_t size = fread(bytes, 1, most, file);
    fclose(file);
    sheet->marked = strncmp(bytes, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ||
                    u8_check((const uint8_t *)bytes, size);
    sheet->has_returns = memchr(bytes, '\r', size);
    const bool compressed = bytes[0] == '\x1F';
    free(bytes);
    return !compressed;
}

OwnSheet *own_sheet_open(const char *path, const Board *board)
{
    OwnSheet *sheet = memory_new(1, sizeof *sheet);
    Error ignored;
    if (source_read(&sheet->source, path, BOARD_LIMIT_MIB, &ignored))
        sheet->table = sheet_read(&sheet->source);
    const Sheet *table = sheet->table;
    /* Blanks and dashes part columns too, but are no separator to write. */
    if (!table || !table->read || !same_squares(&table->board, board) || table->grid.spaced ||
        !strchr(sheet->source.text, table->grid.delimiter) || !note_encoding(sheet, path)) {
        own_sheet_free(sheet);
        return NULL;
    }
    for (size_t i = 0; i < table->grid.count; i++)
        sheet->width = MAX(sheet->width, table->grid.rows[i].count);
    return sheet;
}

void own_sheet_free(OwnSheet *sheet)
{
    if (!sheet)
        return;
    sheet_free(sheet->table);
    source_free(&sheet->source);
    free(sheet);
}

/* The separator or the newline after the cell. Between quotes there may be either. */
static const char *cell_end(const char *cell, char separator)
{
    const char *at = cell + strspn(cell, " ");
    while (*at == '"' && strchr(at + 1, '"'))
        at = strchr(at + 1, '"') + 1;
    return at + strcspn(at, (const char[]){separator, '\n', '\0'});
}

/* Where the cell starts in the text, or where the row ends if it has no such cell. */
static const char *cell_start(const OwnSheet *sheet, const Row *row, size_t column)
{
    const char *at = sheet->source.text;
    for (size_t line = 1; line < row->line; line++)
        at = text_next_line(at);
    for (size_t i = 0; i < column && *at && *at != '\n'; i++) {
        at = cell_end(at, sheet->table->grid.delimiter);
        at += *at == sheet->table->grid.delimiter;
    }
    return at;
}

static void copy_text(const SheetWriter *writer, const char *start, const char *end)
{
    for (; start < end; start++) {
        if (*start == '\n' && writer->sheet->has_returns)
            putc('\r', writer->out);
        putc(*start, writer->out);
    }
}

static void copy_cell(const SheetWriter *writer, const Row *row, size_t column)
{
    const char *start = cell_start(writer->sheet, row, column);
    copy_text(writer, start, cell_end(start, writer->sheet->table->grid.delimiter));
}

/* Such a column belongs to the places on the ring, and does not follow a square that moves. */
static bool numbers_the_rows(const Sheet *table, size_t column)
{
    const long first = strtol(row_cell(table->rows[0], column).text, NULL, 10);
    for (int square = 0; square < SQUARES; square++)
        if (strtol(row_cell(table->rows[square], column).text, NULL, 10) != first + square)
            return false;
    return first <= 1;
}

static SheetField field_in(const SheetWriter *writer, size_t column)
{
    SheetField field = 0;
    while (field < FIELD_COUNT && writer->columns[field] != column)
        field++;
    return field;
}

/* A cell whose value is the same keeps its spelling. */
static void write_cell(const SheetWriter *writer, int square, size_t column)
{
    const Sheet *table = writer->sheet->table;
    const Settings *settings = writer->settings;
    const Board *board = &settings->board;
    const int origin = writer->rows->of[square];
    const Row *row = table->rows[origin];
    const SheetField field = field_in(writer, column);
    const int32_t amounts[FIELD_COUNT] = {0, board->prices.price[square],
                                          board->prices.rent[square], (int32_t)settings->balance,
                                          (int32_t)settings->bonus};
    const Amount old = amount_read(row_cell(row, column).text);
    if (field == FIELD_COUNT)
        copy_cell(writer, numbers_the_rows(table, column) ? table->rows[square] : row, column);
    else if (field == FIELD_NAME && strcmp(board->names[square], table->board.names[origin]) != 0)
        csv_text(&(CsvWriter){.out = writer->out}, board->names[square]);
    else if (field != FIELD_NAME && (old.fault != AMOUNT_OK || old.value != amounts[field]))
        fprintf(writer->out, "%d", amounts[field]);
    else
        copy_cell(writer, row, column);
}

/* The header, for a `square` of -1. */
static void write_row(const SheetWriter *writer, int square)
{
    const OwnSheet *sheet = writer->sheet;
    const Row *row =
        square < 0 ? sheet->table->layout.header : sheet->table->rows[writer->rows->of[square]];
    for (size_t column = 0; column < (writer->width > sheet->width ? writer->width : row->count);
         column++) {
        if (column > 0)
            putc(sheet->table->grid.delimiter, writer->out);
        if (square >= 0)
            write_cell(writer, square, column);
        else if (column >= sheet->width)
            fputs(HEADINGS[field_in(writer, column)], writer->out);
        else
            copy_cell(writer, row, column);
    }
}

static void choose_columns(SheetWriter *writer)
{
    const OwnSheet *sheet = writer->sheet;
    const Settings *settings = writer->settings;
    const Row *header = sheet->table->layout.header;
    const size_t *by_role = sheet->table->layout.columns;
    const size_t found[FIELD_COUNT] = {by_role[ROLE_NAME], by_role[ROLE_PRICE], by_role[ROLE_RENT],
                                       row_column_named(header, BALANCE_FIELD),
                                       row_column_named(header, BONUS_FIELD)};
    bool needed[FIELD_COUNT] = {[FIELD_BALANCE] = settings->balance != DEFAULT_BALANCE,
                                [FIELD_BONUS] = settings->bonus != DEFAULT_BONUS};
    for (int square = 0; square < SQUARES; square++)
        needed[FIELD_NAME] |= settings->board.names[square][0] != '\0';
    writer->width = sheet->width;
    for (SheetField field = 0; field < FIELD_COUNT; field++)
        writer->columns[field] =
            found[field] == NO_COLUMN && needed[field] ? writer->width++ : found[field];
}

static bool reads_back(const char *text, const Settings *settings)
{
    Board board;
    Line note;
    Error ignored;
    return board_read_pasted(text, &board, &note, &ignored) &&
           same_squares(&board, &settings->board) &&
           (board.money.has_balance ? board.money.balance : DEFAULT_BALANCE) == settings->balance &&
           (board.money.has_bonus ? board.money.bonus : DEFAULT_BONUS) == settings->bonus;
}

char *own_sheet_text(const OwnSheet *sheet, const Settings *settings, const SheetRows *rows)
{
    if (!sheet || rows->lost)
        return NULL;
    char *text = NULL;
    size_t size = 0;
    /* A handicap belongs to the players, and not to the board. */
    Settings saved = *settings;
    saved.balance = settings->balances[0] ? DEFAULT_BALANCE : settings->balance;
    SheetWriter writer = {sheet, &saved, rows, .out = memory_check(open_memstream(&text, &size))};
    choose_columns(&writer);
    fputs(sheet->marked ? BYTE_ORDER_MARK : "", writer.out);
    const char *copied = sheet->source.text;
    for (int square = sheet->table->layout.header ? -1 : 0; square < SQUARES; square++) {
        const Row *row = square < 0 ? sheet->table->layout.header : sheet->table->rows[square];
        copy_text(&writer, copied, cell_start(sheet, row, 0));
        write_row(&writer, square);
        copied = cell_start(sheet, row, SIZE_MAX);
    }
    copy_text(&writer, copied, sheet->source.text + sheet->source.length);
    fclose(writer.out);
    if (reads_back(text, &saved))
        return text;
    free(text);
    return NULL;
}
