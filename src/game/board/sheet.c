#include "game/board/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/board/rows.h"
#include "game/board/spaced.h"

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
    Layout layout = {.header = NULL};
    const bool gathered = grid->data_rows == 0 || (layout_find(grid, file, &layout, error) &&
                                                   rows_gather(grid, &layout, entries, error));
    const bool read = gathered && entries_to_board(entries, board, error);
    *note = entries_note(entries);
    free(entries);
    return (Attempt){read, layout.header != NULL};
}

/* The comma comes last because amounts contain it too. */
static TextGrid cut_at_delimiter(const char *text)
{
    TextGrid best = {0};
    for (const char *candidate = "\t;|,"; *candidate && best.data_rows < SQUARES / 2; candidate++) {
        TextGrid grid = strchr(text, *candidate) ? grid_delimited(text, *candidate) : (TextGrid){0};
        if (grid.data_rows > best.data_rows || (!best.count && grid.unclosed_line)) {
            grid_free(&best);
            best = grid;
        } else {
            grid_free(&grid);
        }
    }
    return best;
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
static bool reconsider(const Source *source, const TextGrid *delimited, bool read, Board *board,
                       Line *note, Error *error)
{
    TextGrid spaced = grid_spaced(source->text);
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
    TextGrid grid = cut_at_delimiter(source->text);
    const Attempt attempt = read_grid(&grid, source->name, board, note, error);
    bool read = attempt.read;
    const bool doubtful = grid.data_rows < SQUARES / 2 ||
                          (grid.delimiter == ',' && !attempt.had_header) ||
                          (grid.delimiter == '\t' && !read && is_ragged(&grid));
    if (doubtful)
        read = reconsider(source, &grid, read, board, note, error);
    grid_free(&grid);
    return read;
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
static TextGrid cut_at_dashes(const char *text)
{
    char *copy = memory_copy_text(text);
    bool has_digits = false;
    for (char *at = copy; *at; at++) {
        if (at == copy || at[-1] == '\n')
            has_digits = at[strcspn(at, DIGITS "\n")] > '\n';
        const size_t length = dash_length(at);
        if (length == 0)
            continue;
        const char *next = at + length + strspn(at + length, " R$-");
        if (!has_digits || is_digit(*next) || (at > copy && is_digit(at[-1])))
            *(char *)memset(at, ' ', length) = '\t';
    }
    const TextGrid grid = grid_delimited(copy, '\t');
    free(copy);
    return grid;
}

bool sheet_read(const Source *source, Board *board, Line *note, Error *error)
{
    TextGrid dashed = strchr(source->text, '\t') ? (TextGrid){0} : cut_at_dashes(source->text);
    const bool has_dashes = dashed.data_rows >= SQUARES / 2;
    Error ignored;
    const bool read = (has_dashes && read_grid(&dashed, source->name, board, note, error).read) ||
                      read_columns(source, board, note, has_dashes ? &ignored : error);
    grid_free(&dashed);
    return read;
}
