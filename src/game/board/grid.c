#include "game/board/grid.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/parse.h"
#include "base/text.h"
#include "game/board/amount.h"
#include "game/board/heading.h"
#include "game/model/board.h"

static void row_add(Row *row, const char *text, size_t length)
{
    char *copy = memory_check(strndup(length ? text : "", length));
    const GridCell cell = {copy, amount_intended(copy)};
    APPEND(row->cells, row->count, cell);
    row->numbers += cell.is_number;
}

GridCell row_cell(const Row *row, size_t column)
{
    static char nothing[] = "";
    return column < row->count ? row->cells[column] : (GridCell){nothing, false};
}

int32_t row_amount(const Row *row, size_t column)
{
    return amount_read(row_cell(row, column).text).value;
}

/* In any case, and with a space for an underscore: "Lap Bonus" starts with "lap_bonus". */
static bool starts_with_name(const char *text, const char *name)
{
    for (; *name; text++, name++)
        if ((*text == ' ' ? '_' : tolower((unsigned char)*text)) != *name)
            return false;
    return true;
}

size_t row_column_named(const Row *row, const char *name)
{
    for (size_t column = 0; row && column < row->count; column++)
        if (starts_with_name(row->cells[column].text, name))
            return column;
    return NO_COLUMN;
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

/* Takes the row over, and leaves it empty. */
static void grid_add(TextGrid *grid, Row *row)
{
    bool empty = true;
    for (size_t i = 0; i < row->count && empty; i++)
        empty = !row->cells[i].text[strspn(row->cells[i].text, " \t")];
    if (empty) {
        row_free(row);
    } else {
        APPEND(grid->rows, grid->count, *row);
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

/* The length of the blanks and the mark that start a comment line; 0 for any other line. */
static size_t grid_comment_mark(const char *line)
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

static TextGrid grid_at_delimiter(const char *text, char delimiter)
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

/* The comma comes last because amounts contain it too. */
TextGrid grid_at_best_delimiter(const char *text)
{
    TextGrid best = {0};
    for (const char *candidate = "\t;|,"; *candidate && best.data_rows < SQUARES / 2; candidate++) {
        TextGrid grid =
            strchr(text, *candidate) ? grid_at_delimiter(text, *candidate) : (TextGrid){0};
        if (grid.data_rows > best.data_rows || (!best.count && grid.unclosed_line)) {
            grid_free(&best);
            best = grid;
        } else {
            grid_free(&grid);
        }
    }
    return best;
}

static size_t dash_length(const char *text)
{
    static const char *const dashes[] = {" - ", " – ", " — ", " -> "};
    for (size_t i = 0; *text == ' ' && i < COUNT_OF(dashes); i++)
        if (strncmp(text, dashes[i], strlen(dashes[i])) == 0)
            return strlen(dashes[i]);
    return 0;
}

/* As in "Natal - RN - 150 - 56", where the first dash is part of the name. */
TextGrid grid_at_dashes(const char *text)
{
    char *copy = memory_copy_text(text);
    bool has_digits = false;
    for (char *at = copy; *at; at++) {
        if (at == copy || at[-1] == '\n')
            has_digits = is_digit(at[strcspn(at, DIGITS "\n")]);
        const size_t length = dash_length(at);
        if (length == 0)
            continue;
        const char *next = at + length + strspn(at + length, " R$-");
        if (!has_digits || is_digit(*next) || (at > copy && is_digit(at[-1]))) {
            memset(at, ' ', length);
            *at = '\t';
        }
    }
    const TextGrid grid = grid_at_delimiter(copy, '\t');
    free(copy);
    return grid;
}

enum { MOST_PIECES = 128 };

/* What stands between two blanks. A cell may take several, since names have blanks too. */
typedef struct {
    const char *start, *end;
    bool close; /* a single space is all that parts it from the one before */
    bool is_quoted, is_number;
} Piece;

typedef struct {
    Piece pieces[MOST_PIECES];
    size_t count, numbers;
} Pieces;

static Line text_of(Piece piece)
{
    return line_format("%.*s", (int)MIN(piece.end - piece.start, (ptrdiff_t)sizeof(Line)),
                       piece.start);
}

static Piece read_piece(const char **text)
{
    const char *start = *text + strspn(*text, " \t");
    Piece piece = {start, start + strcspn(start, " \t\n"), start == *text + 1 && **text == ' ',
                   false, false};
    const char *quote = *start == '"' ? start + 1 + strcspn(start + 1, "\"\n") : start;
    piece.is_quoted = *quote == '"' && quote > start && strchr(" \t\n", quote[1]);
    if (piece.is_quoted) {
        piece.start++;
        piece.end = quote;
    }
    *text = piece.end + piece.is_quoted;
    piece.is_number = amount_intended(text_of(piece).text);
    return piece;
}

static void read_pieces(const char *line, Pieces *all)
{
    all->count = all->numbers = 0;
    while (!strchr("\n", line[strspn(line, " \t")])) {
        if (all->numbers >= 2 && grid_comment_mark(line))
            return;
        const Piece piece = read_piece(&line);
        Piece *last = all->count > 0 ? &all->pieces[all->count - 1] : NULL;
        const bool priced = last && piece.is_number && amount_is_currency(text_of(*last).text);
        /* The last piece takes in all that there is no room for. */
        if (priced || all->count == MOST_PIECES) {
            last->end = piece.end;
            last->is_number = priced;
        } else {
            all->pieces[all->count++] = piece;
        }
        all->numbers += piece.is_number;
    }
}

static bool is_word(const Pieces *all, size_t index)
{
    return index < all->count && !all->pieces[index].is_number && !all->pieces[index].is_quoted;
}

/* Whether the piece at `index` goes on with the name before it, as in "Rua 25 de Março". */
static bool continues_name(const Pieces *all, size_t index)
{
    const Piece *piece = &all->pieces[index];
    if (!piece->close || piece->is_quoted)
        return false;
    if (!piece->is_number)
        return true;
    if (is_word(all, index + 1) && piece[1].close)
        return true;
    /* A number that ends a name shows by the wider gap after it. */
    return index + 2 < all->count && !piece[1].close && piece[1].is_number && piece[2].is_number;
}

static bool starts_with_number_and_word(const Pieces *all)
{
    return is_word(all, 1) && all->pieces[0].is_number && all->pieces[1].close;
}

static void cut_data(const Pieces *all, bool numbered, Row *row)
{
    for (size_t first = 0, next = 1; first < all->count; first = next++) {
        const bool name =
            is_word(all, first) || (first == 0 && !numbered && starts_with_number_and_word(all));
        while (name && next < all->count && continues_name(all, next))
            next++;
        const char *start = all->pieces[first].start;
        row_add(row, start, (size_t)(all->pieces[next - 1].end - start));
    }
}

/* Headings have spaces in them too, so each key word with a new role stands for one. */
static void cut_headings(const Pieces *all, Row *row)
{
    Role previous = ROLE_OTHER;
    for (size_t i = 0; i < all->count; i++) {
        const Line word = text_of(all->pieces[i]);
        const Role role = heading_role(word.text);
        const bool repeats = role != ROLE_OTHER && role == previous && all->pieces[i].close;
        if (repeats || (role == ROLE_OTHER && heading_is_filler(word.text)))
            continue;
        row_add(row, word.text, strlen(word.text));
        previous = role;
    }
}

/* Whether a number before a name is usual here, and so no part of the name. */
static bool rows_are_numbered(const char *text)
{
    int balance = 0;
    for (Pieces all; *text; text = text_next_line(text)) {
        read_pieces(text, &all);
        if (all.numbers >= 2)
            balance += starts_with_number_and_word(&all) ? 1 : -1;
    }
    return balance > 0;
}

TextGrid grid_at_blanks(const char *text)
{
    TextGrid grid = {.spaced = true};
    const bool numbered = rows_are_numbered(text);
    for (size_t line = 1; *text; line++, text = text_next_line(text)) {
        const size_t mark = grid_comment_mark(text);
        Row row = {.line = line, .is_comment = mark > 0};
        Pieces all;
        read_pieces(text + mark, &all);
        if (all.numbers == 0)
            cut_headings(&all, &row);
        else
            cut_data(&all, numbered, &row);
        grid_add(&grid, &row);
    }
    return grid;
}
